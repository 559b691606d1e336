<!-- Names and descriptions are in text/en.xml, as item.ID.name and item.ID.description. -->
<content>
  <item id="coin" sprite="coin" color="#ffda48" shine="sparkle" shadow="12" sound="take.coin"
        pool="512" bag="false" treasure="true">
    <effect on="taken" do="pay" amount="1"/>
    <volley style="ricochet" damage="10" hits="2"/>
  </item>

  <item id="ammo" sprite="ammo" color="#aebece" shine="sparkle" shadow="11" sound="take.ammo"
        max_stack="10" pool="64" price="8"/>

  <item id="potion" sprite="potion" color="#de3e36" shine="glow" shadow="11" sound="take.potion"
        max_stack="10" pool="32" price="30">
    <effect on="taken" if="hurt" do="heal" amount="25"/>
    <effect on="used" if="hurt" do="heal" amount="25"/>
  </item>

  <item id="health_pack" sprite="health_pack" color="#de3e36" shine="glow" shadow="15"
        sound="take.potion" max_stack="5" pool="8" price="65">
    <effect on="taken" if="hurt" do="heal" amount="60"/>
    <effect on="used" if="hurt" do="heal" amount="60"/>
  </item>

  <item id="shield_pack" sprite="shield_pack" color="#46a0ff" shine="glow" shadow="13"
        sound="take.shield" max_stack="5" pool="8" price="40">
    <effect on="taken" do="shield" amount="40"/>
    <effect on="used" do="shield" amount="40"/>
  </item>

  <item id="fuel" sprite="fuel" color="#f4982a" shine="sparkle" shadow="13" sound="take.fuel"
        max_stack="5" pool="8" price="15">
    <effect on="taken" do="fuel" amount="50"/>
    <effect on="used" do="fuel" amount="50"/>
  </item>

  <item id="silver_plate" sprite="silver_plate" color="#c8f6f4" shine="sparkle" shadow="14"
        sound="take.plate" pool="96" bag="false" treasure="true">
    <effect on="taken" do="pay" amount="5"/>
    <volley style="pierce" damage="20" hits="12"/>
    <draw from_wallet="150" every="7"/>
    <draw from_wallet="500" every="5"/>
  </item>

  <item id="goblet" sprite="goblet" color="#ffda48" shine="sparkle" shadow="13" sound="take.goblet"
        pool="96" bag="false" treasure="true">
    <effect on="taken" do="pay" amount="25"/>
    <volley style="ricochet" damage="36" hits="3" knock="3"/>
    <draw from_wallet="600" every="12"/>
    <draw from_wallet="1500" every="4"/>
    <draw from_wallet="3500" every="2"/>
  </item>

  <!-- Players cannot pick up a bone, so it stays on the ground for them to volley. -->
  <item id="bone" sprite="bone" color="#eee4c6" shadow="11" pool="64" bag="false">
    <volley style="home" damage="15"/>
  </item>

  <!-- This item has no sprite, so it is drawn as a gem. -->
  <item id="gun_charm" color="#6ccce8" sound="take.shield" max_stack="3" pool="4" price="90">
    <effect on="taken" do="upgrade"/>
    <effect on="used" do="upgrade"/>
  </item>

  <item id="keepsake" sprite="keepsake" color="#ffda48" shine="glow" sound="take.keepsake"
        pool="4" bag="false" treasure="true">
    <effect on="taken" do="pay" amount="25"/>
  </item>
</content>
