<!-- A sixth power-up, made of data alone. Every crate gives it. -->
<content>
  <item id="anvil" name="Anvil" powerup="true">
    <effect on="used" do="throw" projectile="anvil"/>
  </item>
  <projectile id="anvil" speed="3" ticks="600" radius="4" damage="11" bounces="1">
    <burst radius="30" damage="7"/>
  </projectile>
  <table id="powerups"><entry item="anvil" count="4"/></table>
</content>
