<!-- Written by tools/make-art. -->
<sprites image="items.png">
  <sprite id="coin" x="0" y="0" width="9" height="9" anchor_x="5" anchor_y="9" frames="4" frame_ms="80"/>
  <sprite id="coin.rich" x="36" y="0" width="11" height="11" anchor_x="6" anchor_y="11" frames="4" frame_ms="80"/>
  <sprite id="coin.richest" x="80" y="0" width="13" height="13" anchor_x="7" anchor_y="13" frames="4" frame_ms="80"/>
  <sprite id="goblet" x="132" y="0" width="13" height="15" anchor_x="7" anchor_y="15" frames="4" frame_ms="90"/>
  <sprite id="goblet.rich" x="184" y="0" width="13" height="15" anchor_x="7" anchor_y="15" frames="4" frame_ms="90"/>
  <sprite id="goblet.richest" x="236" y="0" width="13" height="15" anchor_x="7" anchor_y="15" frames="4" frame_ms="90"/>
  <sprite id="ammo" x="288" y="0" width="13" height="15" anchor_x="7" anchor_y="15"/>
  <sprite id="potion" x="301" y="0" width="10" height="13" anchor_x="5" anchor_y="13"/>
  <sprite id="gem" x="311" y="0" width="11" height="10" anchor_x="6" anchor_y="10"/>
  <sprite id="shovel" x="322" y="0" width="15" height="15" anchor_x="8" anchor_y="15"/>
  <sprite id="lodestone" x="337" y="0" width="14" height="13" anchor_x="7" anchor_y="13"/>
  <sprite id="dodge" x="351" y="0" width="17" height="13" anchor_x="9" anchor_y="13"/>
  <sprite id="chest.closed" x="0" y="15" width="28" height="18" anchor_x="14" anchor_y="13" frames="18" frame_ms="90"/>
  <sprite id="chest.opening" x="0" y="33" width="28" height="23" anchor_x="14" anchor_y="18" frames="3" frame_ms="80" loops="false"/>
  <sprite id="chest.open" x="84" y="33" width="28" height="22" anchor_x="14" anchor_y="17" frames="3" frame_ms="160"/>
  <sprite id="chest.empty" x="168" y="33" width="28" height="22" anchor_x="14" anchor_y="17"/>
  <sprite id="urn" x="196" y="33" width="14" height="19" anchor_x="7" anchor_y="17"/>
  <sprite id="urn.broken" x="210" y="33" width="18" height="9" anchor_x="9" anchor_y="4"/>
  <sprite id="urn.parts" x="228" y="33" width="10" height="7" anchor_x="5" anchor_y="3" frames="5" frame_ms="100"/>
  <sprite id="health_pack" x="278" y="33" width="15" height="13" anchor_x="8" anchor_y="13"/>
  <sprite id="shield_pack" x="293" y="33" width="13" height="14" anchor_x="7" anchor_y="14"/>
  <sprite id="grenade" x="306" y="33" width="11" height="14" anchor_x="6" anchor_y="14"/>
  <sprite id="fuel" x="317" y="33" width="14" height="14" anchor_x="7" anchor_y="14"/>
  <sprite id="keepsake" x="331" y="33" width="12" height="15" anchor_x="7" anchor_y="15"/>
  <sprite id="ball" x="343" y="33" width="13" height="13" anchor_x="7" anchor_y="13"/>
  <sprite id="discus" x="356" y="33" width="17" height="10" anchor_x="9" anchor_y="10"/>
  <sprite id="spear" x="373" y="33" width="15" height="15" anchor_x="8" anchor_y="15"/>
  <sprite id="fake_box" x="388" y="33" width="15" height="13" anchor_x="8" anchor_y="13"/>
  <sprite id="oil" x="403" y="33" width="17" height="13" anchor_x="9" anchor_y="13"/>
  <sprite id="jetpack" x="420" y="33" width="17" height="15" anchor_x="9" anchor_y="15"/>
  <sprite id="bag" x="437" y="33" width="15" height="15" anchor_x="8" anchor_y="15"/>
  <sprite id="silver_plate" x="452" y="33" width="13" height="13" anchor_x="7" anchor_y="13" frames="4" frame_ms="90"/>
  <sprite id="silver_plate.rich" x="0" y="56" width="13" height="13" anchor_x="7" anchor_y="13" frames="4" frame_ms="90"/>
  <sprite id="silver_plate.richest" x="52" y="56" width="13" height="13" anchor_x="7" anchor_y="13" frames="4" frame_ms="90"/>
  <sprite id="bone" x="104" y="56" width="13" height="13" anchor_x="6" anchor_y="13" frames="4" frame_ms="100"/>
  <sprite id="ball.flying" x="156" y="56" width="13" height="13" anchor_x="6" anchor_y="6" frames="4" frame_ms="70"/>
  <sprite id="discus.flying" x="208" y="56" width="17" height="10" anchor_x="8" anchor_y="5" frames="4" frame_ms="70"/>
  <sprite id="grenade.flying" x="276" y="56" width="24" height="24" anchor_x="12" anchor_y="12" frames="4" frame_ms="70"/>
  <sprite id="crate" x="0" y="80" width="20" height="19" anchor_x="10" anchor_y="14" frames="18" frame_ms="90"/>
  <sprite id="crate.fake" x="0" y="99" width="20" height="19" anchor_x="10" anchor_y="14" frames="18" frame_ms="90"/>
  <sprite id="item_box.closed" x="360" y="99" width="20" height="25" anchor_x="10" anchor_y="21"/>
  <sprite id="item_box.opening" x="380" y="99" width="24" height="25" anchor_x="12" anchor_y="21" frames="3" frame_ms="80" loops="false"/>
  <sprite id="item_box.open" x="452" y="99" width="28" height="25" anchor_x="14" anchor_y="21"/>
  <sprite id="item_box.cooldown" x="480" y="99" width="20" height="25" anchor_x="10" anchor_y="21"/>
  <sprite id="barrel" x="0" y="124" width="16" height="19" anchor_x="8" anchor_y="15"/>
  <sprite id="barrel.rolling.side" x="16" y="124" width="16" height="19" anchor_x="8" anchor_y="15" frames="4" frame_ms="70"/>
  <sprite id="barrel.rolling.down" x="80" y="124" width="20" height="15" anchor_x="10" anchor_y="11" frames="4" frame_ms="70"/>
  <sprite id="crate.parts" x="160" y="124" width="11" height="7" anchor_x="5" anchor_y="3" frames="5" frame_ms="100"/>
  <sprite id="barrel.parts" x="215" y="124" width="11" height="7" anchor_x="5" anchor_y="3" frames="5" frame_ms="100"/>
</sprites>
