<!-- Written by tools/make-art. -->
<sprites image="effects.png">
  <sprite id="hit" x="0" y="0" width="13" height="11" anchor_x="6" anchor_y="5" frames="3" frame_ms="45" loops="false"/>
  <sprite id="sparkle" x="39" y="0" width="7" height="7" anchor_x="3" anchor_y="3" frames="4" frame_ms="70" loops="false"/>
  <sprite id="puff" x="67" y="0" width="8" height="6" anchor_x="3" anchor_y="3" frames="4" frame_ms="70" loops="false"/>
  <sprite id="poof" x="99" y="0" width="23" height="21" anchor_x="11" anchor_y="10" frames="5" frame_ms="65" loops="false"/>
  <sprite id="ricochet" x="214" y="0" width="9" height="9" anchor_x="4" anchor_y="4" frames="3" frame_ms="50" loops="false"/>
  <sprite id="hex_burst" x="241" y="0" width="23" height="24" anchor_x="11" anchor_y="12" frames="4" frame_ms="60" loops="false"/>
  <sprite id="shield_flash" x="333" y="0" width="30" height="38" anchor_x="15" anchor_y="35" frames="3" frame_ms="70" loops="false"/>
  <sprite id="splash" x="423" y="0" width="15" height="9" anchor_x="7" anchor_y="7" frames="3" frame_ms="80" loops="false"/>
  <sprite id="heal" x="468" y="0" width="8" height="12" anchor_x="4" anchor_y="6" frames="3" frame_ms="140"/>
  <sprite id="casing" x="492" y="0" width="5" height="5" anchor_x="2" anchor_y="2" frames="4" frame_ms="60"/>
  <sprite id="clod" x="0" y="38" width="6" height="5" anchor_x="3" anchor_y="2" frames="3" frame_ms="100"/>
  <sprite id="grave_crack" x="18" y="38" width="22" height="10" anchor_x="11" anchor_y="5" frames="3" frame_ms="220" loops="false"/>
  <sprite id="warning" x="84" y="38" width="7" height="13" anchor_x="3" anchor_y="6"/>
  <sprite id="sleep" x="91" y="38" width="14" height="14" anchor_x="6" anchor_y="7" frames="3" frame_ms="450"/>
  <sprite id="signpost" x="133" y="38" width="16" height="16" anchor_x="8" anchor_y="14"/>
  <sprite id="flame" x="149" y="38" width="9" height="13" anchor_x="5" anchor_y="13" frames="4" frame_ms="90"/>
  <sprite id="flame.small" x="185" y="38" width="5" height="8" anchor_x="3" anchor_y="8" frames="4" frame_ms="110"/>
  <sprite id="steam" x="205" y="38" width="9" height="10" anchor_x="5" anchor_y="9" frames="4" frame_ms="120"/>
  <sprite id="jet_flame" x="241" y="38" width="6" height="10" anchor_x="3" anchor_y="0" frames="3" frame_ms="50"/>
  <sprite id="explosion" x="0" y="54" width="64" height="57" anchor_x="31" anchor_y="28" frames="6" frame_ms="65" loops="false"/>
  <sprite id="scorch" x="384" y="54" width="29" height="18" anchor_x="14" anchor_y="9"/>
  <sprite id="shock" x="0" y="111" width="52" height="38" anchor_x="26" anchor_y="19" frames="6" frame_ms="39" loops="false"/>
  <sprite id="mist" x="0" y="149" width="26" height="22" anchor_x="13" anchor_y="12" frames="8" frame_ms="130"/>
  <sprite id="phantom_coin" x="208" y="149" width="9" height="9" anchor_x="4" anchor_y="4" frames="4" frame_ms="80"/>
  <sprite id="clang" x="244" y="149" width="15" height="15" anchor_x="7" anchor_y="7" frames="3" frame_ms="55" loops="false"/>
  <sprite id="stars" x="289" y="149" width="23" height="11" anchor_x="11" anchor_y="5" frames="6" frame_ms="60"/>
  <sprite id="mark" x="427" y="149" width="13" height="13" anchor_x="6" anchor_y="6" frames="2" frame_ms="130"/>
  <sprite id="eruption" x="0" y="171" width="41" height="47" anchor_x="21" anchor_y="39" frames="7" frame_ms="60" loops="false"/>
  <sprite id="waterspout" x="0" y="218" width="42" height="46" anchor_x="21" anchor_y="38" frames="7" frame_ms="60" loops="false"/>
</sprites>
