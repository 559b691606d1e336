<!-- A family that a mod adds, and a relic and a boss for tests of burning. -->
<content>
  <family id="frost" needs="2" sprite="family.bank" name="Frost">
    <effect on="dodge" every="2" do="shield" amount="7"/>
    <effect on="held" do="grant" perk="health" amount="5"/>
  </family>
  <item id="icicle" relic="true" family="frost" rank2="Ten more health.">
    <effect rank="2" on="held" do="grant" perk="health" amount="10"/>
  </item>
  <item id="snowball" relic="true" family="frost"/>

  <item id="ember" relic="true">
    <effect on="dodge" do="ignite" amount="60" radius="100"/>
  </item>
  <enemy id="idle_king" boss="true" hp="1000"/>
  <tuning><burning damage="4" every_ticks="20"/></tuning>
</content>
