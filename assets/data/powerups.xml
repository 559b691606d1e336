<!-- A power-up is an item that throws a projectile. A new one needs an <item>, a <projectile>, its
     sprites, and an entry in the table "powerups". -->
<content>
  <item id="ball" sprite="ball" powerup="true" sound="crate.take" pool="4">
    <effect on="used" do="throw" projectile="ball"/>
  </item>
  <projectile id="ball" sprite="ball.flying" spins="true" impact="poof" impact_sound="wood.break"
              bounce_sound="ball.bounce" speed="4" ticks="3600" radius="4" damage="45" knock="6"
              bounces="3"/>

  <item id="discus" sprite="discus" powerup="true" sound="crate.take" pool="4">
    <effect on="used" do="throw" projectile="discus"/>
  </item>
  <projectile id="discus" sprite="discus.flying" spins="true" impact="poof"
              impact_sound="urn.break" bounce_sound="discus.bounce" speed="6" ticks="3600"
              radius="4" damage="30" knock="2" bounces="6"/>

  <item id="spear" sprite="spear" powerup="true" sound="crate.take" pool="4">
    <effect on="used" do="throw" projectile="spear"/>
  </item>
  <projectile id="spear" sprite="spear.flying" impact="hit" impact_sound="wood.break" speed="5"
              ticks="600" radius="2" damage="70" knock="5" homing_degrees="14"/>

  <item id="fake_box" sprite="fake_box" powerup="true" sound="crate.take" pool="4">
    <effect on="used" do="throw" projectile="fake_box"/>
  </item>
  <projectile id="fake_box" sprite="crate.fake" spins="true" bounce_sound="loot.drop" speed="3.4"
              ticks="3600" radius="4">
    <lob rise="2.2" friction="0.11"/>
    <trap reach="14" lures="true"/>
    <burst radius="52" damage="90" knock="6"/>
  </projectile>

  <item id="oil" sprite="oil" powerup="true" sound="crate.take" pool="4">
    <effect on="used" do="throw" projectile="oil"/>
  </item>
  <projectile id="oil" sprite="oil" spins="true" impact="splash" impact_sound="oil.splash"
              speed="4.8" ticks="30" radius="3">
    <lob rise="3.4" friction="0.13"/>
    <oil puddles="3" seconds="25"/>
  </projectile>
</content>
