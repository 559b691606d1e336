<!-- Written by tools/make-art. -->
<sprites image="volley.png">
  <sprite id="heap10" x="0" y="0" width="22" height="15" anchor_x="11" anchor_y="10" frames="4" frame_ms="90"/>
  <sprite id="heap12" x="88" y="0" width="25" height="19" anchor_x="12" anchor_y="12" frames="4" frame_ms="90"/>
  <sprite id="heap14" x="188" y="0" width="31" height="24" anchor_x="16" anchor_y="14" frames="4" frame_ms="90"/>
  <sprite id="heap16" x="312" y="0" width="35" height="25" anchor_x="17" anchor_y="16" frames="4" frame_ms="90"/>
  <sprite id="heap18" x="0" y="25" width="37" height="28" anchor_x="19" anchor_y="18" frames="4" frame_ms="90"/>
  <sprite id="heap20" x="148" y="25" width="44" height="33" anchor_x="22" anchor_y="20" frames="4" frame_ms="90"/>
  <sprite id="heap22" x="324" y="25" width="46" height="34" anchor_x="22" anchor_y="22" frames="4" frame_ms="90"/>
  <sprite id="heap24" x="0" y="59" width="49" height="36" anchor_x="24" anchor_y="24" frames="4" frame_ms="90"/>
  <sprite id="heap26" x="196" y="59" width="52" height="42" anchor_x="26" anchor_y="26" frames="4" frame_ms="90"/>
  <sprite id="heap28" x="0" y="101" width="56" height="45" anchor_x="28" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="heap30" x="224" y="101" width="63" height="46" anchor_x="31" anchor_y="30" frames="4" frame_ms="90"/>
  <sprite id="heap32" x="0" y="147" width="64" height="49" anchor_x="32" anchor_y="32" frames="4" frame_ms="90"/>
  <sprite id="heap34" x="0" y="196" width="68" height="52" anchor_x="34" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="bone_heap10" x="272" y="196" width="22" height="22" anchor_x="11" anchor_y="13"/>
  <sprite id="bone_heap12" x="294" y="196" width="25" height="22" anchor_x="12" anchor_y="12"/>
  <sprite id="bone_heap14" x="319" y="196" width="31" height="26" anchor_x="16" anchor_y="14"/>
  <sprite id="bone_heap16" x="350" y="196" width="35" height="28" anchor_x="17" anchor_y="16"/>
  <sprite id="bone_heap18" x="385" y="196" width="38" height="29" anchor_x="20" anchor_y="18"/>
  <sprite id="bone_heap20" x="423" y="196" width="44" height="34" anchor_x="22" anchor_y="21"/>
  <sprite id="bone_heap22" x="0" y="248" width="46" height="35" anchor_x="22" anchor_y="23"/>
  <sprite id="bone_heap24" x="46" y="248" width="49" height="40" anchor_x="24" anchor_y="24"/>
  <sprite id="bone_heap26" x="95" y="248" width="52" height="42" anchor_x="26" anchor_y="26"/>
  <sprite id="bone_heap28" x="147" y="248" width="56" height="45" anchor_x="28" anchor_y="28"/>
  <sprite id="bone_heap30" x="203" y="248" width="63" height="48" anchor_x="31" anchor_y="30"/>
  <sprite id="bone_heap32" x="266" y="248" width="64" height="49" anchor_x="32" anchor_y="32"/>
  <sprite id="bone_heap34" x="330" y="248" width="68" height="54" anchor_x="34" anchor_y="34"/>
  <sprite id="gold_crest0" x="0" y="302" width="24" height="28" anchor_x="13" anchor_y="20" frames="6" frame_ms="50"/>
  <sprite id="gold_crest1" x="144" y="302" width="25" height="35" anchor_x="13" anchor_y="26" frames="6" frame_ms="50"/>
  <sprite id="gold_crest2" x="294" y="302" width="25" height="41" anchor_x="13" anchor_y="33" frames="6" frame_ms="50"/>
  <sprite id="coin.flying" x="444" y="302" width="9" height="9" anchor_x="4" anchor_y="9" frames="4" frame_ms="50"/>
  <sprite id="goblet.flying" x="0" y="343" width="18" height="18" anchor_x="9" anchor_y="16" frames="8" frame_ms="50"/>
  <sprite id="silver_plate.flying" x="144" y="343" width="14" height="14" anchor_x="7" anchor_y="14" frames="8" frame_ms="50"/>
  <sprite id="keepsake.flying" x="256" y="343" width="16" height="16" anchor_x="8" anchor_y="15" frames="8" frame_ms="50"/>
  <sprite id="trail" x="384" y="343" width="8" height="8" anchor_x="4" anchor_y="4" frames="5" frame_ms="45" loops="false"/>
  <sprite id="beam" x="424" y="343" width="10" height="38" anchor_x="5" anchor_y="38" frames="4" frame_ms="120"/>
  <sprite id="worth.rich" x="464" y="343" width="7" height="5" anchor_x="3" anchor_y="1"/>
  <sprite id="worth.richest" x="471" y="343" width="7" height="8" anchor_x="3" anchor_y="4"/>
  <sprite id="rally" x="478" y="343" width="11" height="8" anchor_x="5" anchor_y="4"/>
  <sprite id="pointer" x="489" y="343" width="13" height="8" anchor_x="6" anchor_y="4"/>
  <sprite id="status.blinded" x="0" y="381" width="20" height="22" anchor_x="10" anchor_y="9" frames="4" frame_ms="140"/>
  <sprite id="status.slowed" x="80" y="381" width="9" height="9" anchor_x="4" anchor_y="8" frames="4" frame_ms="400"/>
  <sprite id="status.afraid" x="116" y="381" width="25" height="12" anchor_x="12" anchor_y="8" frames="4" frame_ms="70"/>
  <sprite id="ash" x="216" y="381" width="24" height="21" anchor_x="11" anchor_y="11" frames="7" frame_ms="110" loops="false"/>
  <sprite id="aura.clock" x="384" y="381" width="9" height="9" anchor_x="4" anchor_y="4" frames="4" frame_ms="400"/>
  <sprite id="aura.music" x="420" y="381" width="9" height="8" anchor_x="4" anchor_y="4" frames="2" frame_ms="500"/>
  <sprite id="aura.dread" x="438" y="381" width="11" height="12" anchor_x="5" anchor_y="6" frames="2" frame_ms="90"/>
</sprites>
