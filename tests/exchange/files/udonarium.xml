<?xml version="1.0" encoding="UTF-8"?>
<character location.name="table" location.x="100" location.y="250">
  <data name="character">
    <data name="image">
      <data type="image" name="imageIdentifier">none_icon</data>
    </data>
    <data name="common">
      <data name="name">灯台守</data>
      <data name="size">1</data>
    </data>
    <data name="detail">
      <data name="リソース">
        <data type="numberResource" currentValue="9" name="HP">14</data>
        <data type="numberResource" currentValue="10" name="MP">10</data>
        <data type="numberResource" currentValue="44" name="SAN">99</data>
      </data>
      <data name="探索者">
        <data name="能力値">
          <data name="STR">80</data>
          <data name="CON">75</data>
          <data name="SIZ">65</data>
          <data type="numberResource" currentValue="70" name="DEX">99</data>
          <data name="APP">40</data>
          <data name="INT">55</data>
          <data name="POW">50</data>
          <data name="EDU">50</data>
          <data name="年齢">52</data>
        </data>
        <data name="技能">
          <data name="水泳">70</data>
          <data name="灯台の手入れ">85</data>
        </data>
        <data type="note" name="経歴">三十年、岬を離れたことがない。</data>
      </data>
    </data>
  </data>
  <chat-palette dicebot="Cthulhu7th">CC&lt;={SAN} 正気度ロール
CC&lt;={目星} 目星
CC&lt;={水泳} 水泳
CC&lt;=55 登攀
//目星=60</chat-palette>
</character>
