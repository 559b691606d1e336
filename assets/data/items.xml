<!-- Names and descriptions are in text/en.xml, as item.ID.name and item.ID.description. -->
<content>
  <item id="coin" sprite="coin" color="#ffda48" shine="sparkle" shadow="12" sound="take.coin"
        pool="512" bag="false" treasure="true">
    <effect on="taken" do="pay" amount="1"/>
    <volley style="ricochet" damage="10" hits="2"/>
  </item>

  <item id="ammo" sprite="ammo" color="#aebece" shine="sparkle" shadow="11" sound="take.ammo"
        max_stack="10" pool="64"/>

  <item id="potion" sprite="potion" color="#de3e36" shine="glow" shadow="11" sound="take.potion"
        max_stack="10" pool="32">
    <effect on="taken" if="hurt" do="heal" amount="25"/>
    <effect on="used" if="hurt" do="heal" amount="25"/>
  </item>
</content>
