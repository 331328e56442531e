ruleset: cthulhufica
scenes:
  - title: 焼け跡
    characters:
      - name: 灰の剣士
        status: {HP: 31/31, 崩壊率: 34}
        params: {肉体: 4, 感覚: 2, 精神: 3, 社会: 1}
        skills: {白兵: 4}
        sheet:
          assets:
            - |
              《煤の牙》
              崩壊値:3 使用:メジャー 技能:〈白兵〉 対象:単体 射程:至近
              効果:対象に「基本ダメージ:+(Lv×2)」の白兵攻撃を行う。
            - name: 火の粉
              timing: [minor]
              range: 10
              uses: {per: scene, times: Lv}
              effects:
                - {do: dice, by: Lv+1, lasts: round}
                - {do: inflict, status: poison}
          combos:
            - {name: 一閃, assets: [煤の牙, 素手]}
      - name: 燃え殻
        npc: true
        params: {肉体: 3, 感覚: 1, 精神: 1, 社会: 0}
    start:
      main: 灰の剣士
      sides:
        - {name: 一行, party: true}
        - {name: 敵, members: [燃え殻], at: {x: 10}}
