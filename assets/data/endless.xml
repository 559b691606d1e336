<content>
  <!-- A wave of the HUD lasts `relic_seconds`. Each begins with a lull in which the horde flees, pays
       interest on the wallets, restocks the stalls with the <ware> elements, and multiplies health,
       damage, bounties and prices. See docs/modding/modes.md for every attribute. -->
  <endless level="levels/endless.tmx" relic_seconds="45" lull_seconds="8" free_relic_waves="4"
           interest="0.1" prices_by="1.28" bounty_by="1.05" stronger_from_wave="2" stronger_by="1.21"
           damage_by="1.13" elites_per_danger="0.004" rise_distance="290" most_enemies="800">
    <ware table="market_guns"/>
    <ware/>
    <ware/>
    <ware/>
    <ware table="market_healing"/>
    <ware table="endless_gear"/>

    <!-- The steady streams. Those that start at no rate bend the curve upward without a step. -->
    <wave kind="zombie" per_minute="32" growth="10"/>
    <wave kind="hand" from_seconds="15" per_minute="24" growth="45"/>
    <wave kind="hand" from_seconds="150" growth="50"/>
    <wave kind="hand" from_seconds="330" growth="70"/>
    <wave kind="bat" from_seconds="90" per_minute="6" growth="2"/>
    <wave kind="skeleton" from_seconds="90" per_minute="5" growth="3"/>
    <wave kind="ghoul" from_seconds="135" per_minute="3" growth="0.5"/>
    <wave kind="hound" from_seconds="180" per_minute="3" growth="2"/>
    <wave kind="worm" from_seconds="225" per_minute="3" growth="1"/>
    <wave kind="bloater" from_seconds="270" per_minute="3" growth="4"/>
    <wave kind="ghost" from_seconds="315" per_minute="3" growth="26"/>
    <wave kind="warden" from_seconds="360" per_minute="4" growth="34"/>

    <!-- Each wave from the second has one surge, which comes early enough to be beaten by the lull. -->
    <wave kind="bat" from_seconds="67" every_seconds="180" for_seconds="6" per_minute="80" growth="25"/>
    <wave kind="hand" from_seconds="112" every_seconds="180" for_seconds="6" per_minute="300" growth="90"/>
    <wave kind="hound" from_seconds="157" every_seconds="180" for_seconds="6" per_minute="50" growth="12"/>
    <wave kind="zombie" from_seconds="202" every_seconds="180" for_seconds="6" per_minute="200" growth="40"/>
  </endless>

  <table id="endless_gear">
    <entry table="market_gear" weight="3"/>
    <entry table="market_ammo" weight="1"/>
  </table>
</content>
