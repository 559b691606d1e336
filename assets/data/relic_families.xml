<!-- A family's effects work like a relic's, while the players hold three of its relics. -->
<content>
  <family id="bank" color="#6ccce8">
    <effect on="held" do="grant" perk="rebound" amount="25"/>
    <effect on="held" do="grant" perk="bank_damage" amount="20"/>
  </family>
  <family id="drag" color="#9878cc">
    <effect on="held" do="grant" perk="drag_damage" amount="40"/>
    <effect on="catch" every="2" do="charge"/>
  </family>
  <family id="bones" color="#eee4c6">
    <effect on="kill" every="3" do="launch" item="bone" most_nearby="30"/>
    <effect on="held" do="grant" perk="loot_damage" amount="40" with="bone"/>
  </family>
  <family id="hoard" color="#ffda48">
    <effect on="held" do="grant" perk="wealth_damage" amount="10"/>
  </family>
  <family id="fire" color="#f4982a">
    <effect on="hit" every="5" do="ignite" amount="180"/>
    <effect on="held" do="grant" perk="flame_damage" amount="50"/>
  </family>
</content>
