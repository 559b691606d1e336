<!-- Written by tools/make-art. -->
<sprites image="goods.png">
  <sprite id="good.crown" x="0" y="0" width="16" height="13" anchor_x="8" anchor_y="13"/>
  <sprite id="good.ash_urn" x="16" y="0" width="16" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="good.pearls" x="32" y="0" width="16" height="15" anchor_x="8" anchor_y="15"/>
  <sprite id="good.hand_bell" x="48" y="0" width="14" height="16" anchor_x="7" anchor_y="16"/>
  <sprite id="good.dentures" x="62" y="0" width="16" height="13" anchor_x="8" anchor_y="13"/>
  <sprite id="good.idol" x="78" y="0" width="16" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="good.candelabrum" x="94" y="0" width="16" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="good.mirror" x="110" y="0" width="12" height="16" anchor_x="6" anchor_y="16"/>
  <sprite id="good.pocket_watch" x="122" y="0" width="13" height="16" anchor_x="7" anchor_y="16"/>
  <sprite id="good.sabre" x="135" y="0" width="16" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="good.music_box" x="151" y="0" width="16" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="good.rosary" x="167" y="0" width="12" height="16" anchor_x="6" anchor_y="16"/>
  <sprite id="good.chalice" x="179" y="0" width="16" height="14" anchor_x="8" anchor_y="14"/>
  <sprite id="good.glass_eye" x="195" y="0" width="14" height="14" anchor_x="7" anchor_y="14"/>
  <sprite id="good.snuff_box" x="209" y="0" width="16" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="good.death_mask" x="225" y="0" width="16" height="16" anchor_x="8" anchor_y="16"/>
  <sprite id="good.crown.flying" x="241" y="0" width="21" height="16" anchor_x="11" anchor_y="15" frames="8" frame_ms="50"/>
  <sprite id="good.ash_urn.flying" x="0" y="16" width="31" height="21" anchor_x="15" anchor_y="21" frames="8" frame_ms="70"/>
  <sprite id="good.pearls.flying" x="248" y="16" width="22" height="22" anchor_x="11" anchor_y="19" frames="8" frame_ms="60"/>
  <sprite id="good.hand_bell.flying" x="0" y="38" width="28" height="17" anchor_x="14" anchor_y="16" frames="8" frame_ms="50"/>
  <sprite id="good.dentures.flying" x="224" y="38" width="16" height="18" anchor_x="8" anchor_y="18" frames="8" frame_ms="60"/>
  <sprite id="good.idol.flying" x="0" y="56" width="24" height="24" anchor_x="12" anchor_y="20" frames="8" frame_ms="90"/>
  <sprite id="good.candelabrum.flying" x="192" y="56" width="20" height="18" anchor_x="10" anchor_y="17" frames="8" frame_ms="70"/>
  <sprite id="good.mirror.flying" x="352" y="56" width="15" height="19" anchor_x="6" anchor_y="19" frames="8" frame_ms="60"/>
  <sprite id="good.pocket_watch.flying" x="0" y="80" width="19" height="22" anchor_x="9" anchor_y="22" frames="8" frame_ms="70"/>
  <sprite id="good.sabre.flying" x="152" y="80" width="22" height="22" anchor_x="11" anchor_y="19" frames="8" frame_ms="35"/>
  <sprite id="good.music_box.flying" x="0" y="102" width="31" height="19" anchor_x="15" anchor_y="19" frames="8" frame_ms="80"/>
  <sprite id="good.rosary.flying" x="248" y="102" width="26" height="26" anchor_x="13" anchor_y="21" frames="8" frame_ms="60"/>
  <sprite id="good.chalice.flying" x="0" y="128" width="28" height="20" anchor_x="14" anchor_y="20" frames="8" frame_ms="70"/>
  <sprite id="good.glass_eye.flying" x="224" y="128" width="14" height="14" anchor_x="7" anchor_y="15" frames="8" frame_ms="50"/>
  <sprite id="good.snuff_box.flying" x="0" y="148" width="23" height="18" anchor_x="11" anchor_y="20" frames="8" frame_ms="60"/>
  <sprite id="good.death_mask.flying" x="184" y="148" width="18" height="16" anchor_x="9" anchor_y="16" frames="8" frame_ms="70"/>
  <sprite id="pearl" x="328" y="148" width="7" height="7" anchor_x="3" anchor_y="3" frames="2" frame_ms="80"/>
</sprites>
