<!-- A market with one free relic, one for sale, and a reroll. -->
<content>
  <shift>
    <stop night="1" level="levels/back_room.tmx"/>
    <ware/>
  </shift>
  <tuning><offers reroll_price="30" reroll_price_gain="30"/></tuning>
</content>
