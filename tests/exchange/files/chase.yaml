ruleset: coc7
scenes:
  - title: 墓地を抜ける
    notes: |
      門は日没に閉まる。
      　場所：丘の上
    characters:
      - name: 郵便配達員
        color: "#2f7fc1"
        status:
          HP: 9/11
          幸運: 50
        params:
          STR: 50
          CON: 60
          SIZ: 55
          DEX: 70
        skills: {登攀: 50, 目星: 45}
      - name: 墓守
        npc: true
        hidden: true
        params: {CON: 50, DEX: 40, MOV: 7}
        sheet:
          weapons:
            - name: シャベル
              damage: 1D8+DB
    secrets:
      - title: 届かなかった手紙
        text: 差出人は三年前に死んでいる。
        holder: 郵便配達員
    start:
      runners: [郵便配達員]
      pursuers:
        - character: 墓守
          stays: true
      gap: 2
      options:
        hiding: false
      track:
        - name: 納骨堂
        - name: 並木
          hazard:
            skills: [跳躍]
            difficulty: hard
            damage: 1D3
        - name: 門
          exit: true
