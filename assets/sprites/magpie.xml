<!-- Written by tools/make-art. -->
<sprites image="magpie.png">
  <sprite id="magpie.idle.side" x="0" y="0" width="78" height="69" anchor_x="39" anchor_y="64" frames="6" frame_ms="100"/>
  <sprite id="magpie.move.side" x="468" y="0" width="79" height="65" anchor_x="40" anchor_y="64" frames="6" frame_ms="75"/>
  <sprite id="magpie.fly.side" x="942" y="0" width="79" height="65" anchor_x="40" anchor_y="64" frames="6" frame_ms="75"/>
  <sprite id="magpie.warn.side" x="1416" y="0" width="64" height="72" anchor_x="33" anchor_y="68" frames="2" frame_ms="90"/>
  <sprite id="magpie.attack.side" x="0" y="72" width="73" height="67" anchor_x="40" anchor_y="67" frames="2" frame_ms="130" loops="false"/>
  <sprite id="magpie.cast.side" x="146" y="72" width="78" height="69" anchor_x="39" anchor_y="64" frames="6" frame_ms="60"/>
  <sprite id="magpie.hurt.side" x="614" y="72" width="76" height="67" anchor_x="38" anchor_y="65"/>
  <sprite id="magpie.eat.side" x="690" y="72" width="72" height="60" anchor_x="38" anchor_y="55" frames="6" frame_ms="120"/>
  <sprite id="magpie.idle.down" x="1122" y="72" width="78" height="69" anchor_x="39" anchor_y="64" frames="6" frame_ms="100"/>
  <sprite id="magpie.move.down" x="0" y="141" width="79" height="65" anchor_x="40" anchor_y="64" frames="6" frame_ms="75"/>
  <sprite id="magpie.fly.down" x="474" y="141" width="79" height="65" anchor_x="40" anchor_y="64" frames="6" frame_ms="75"/>
  <sprite id="magpie.warn.down" x="948" y="141" width="64" height="72" anchor_x="33" anchor_y="68" frames="2" frame_ms="90"/>
  <sprite id="magpie.attack.down" x="1076" y="141" width="73" height="67" anchor_x="40" anchor_y="67" frames="2" frame_ms="130" loops="false"/>
  <sprite id="magpie.cast.down" x="0" y="213" width="78" height="69" anchor_x="39" anchor_y="64" frames="6" frame_ms="60"/>
  <sprite id="magpie.hurt.down" x="468" y="213" width="76" height="67" anchor_x="38" anchor_y="65"/>
  <sprite id="magpie.eat.down" x="544" y="213" width="72" height="60" anchor_x="38" anchor_y="55" frames="6" frame_ms="120"/>
  <sprite id="magpie.idle.up" x="976" y="213" width="78" height="69" anchor_x="39" anchor_y="64" frames="6" frame_ms="100"/>
  <sprite id="magpie.move.up" x="0" y="282" width="79" height="65" anchor_x="40" anchor_y="64" frames="6" frame_ms="75"/>
  <sprite id="magpie.fly.up" x="474" y="282" width="79" height="65" anchor_x="40" anchor_y="64" frames="6" frame_ms="75"/>
  <sprite id="magpie.warn.up" x="948" y="282" width="64" height="72" anchor_x="33" anchor_y="68" frames="2" frame_ms="90"/>
  <sprite id="magpie.attack.up" x="1076" y="282" width="73" height="67" anchor_x="40" anchor_y="67" frames="2" frame_ms="130" loops="false"/>
  <sprite id="magpie.cast.up" x="0" y="354" width="78" height="69" anchor_x="39" anchor_y="64" frames="6" frame_ms="60"/>
  <sprite id="magpie.hurt.up" x="468" y="354" width="76" height="67" anchor_x="38" anchor_y="65"/>
  <sprite id="magpie.eat.up" x="544" y="354" width="72" height="60" anchor_x="38" anchor_y="55" frames="6" frame_ms="120"/>
  <sprite id="magpie.sleep" x="976" y="354" width="66" height="52" anchor_x="40" anchor_y="51" frames="2" frame_ms="700"/>
  <sprite id="magpie.rise" x="1108" y="354" width="79" height="69" anchor_x="40" anchor_y="64" frames="6" frame_ms="130" loops="false"/>
  <sprite id="magpie.parts" x="0" y="423" width="13" height="6" anchor_x="6" anchor_y="3" frames="5" frame_ms="100"/>
  <sprite id="magpie.enter" x="65" y="423" width="80" height="126" anchor_x="41" anchor_y="121" frames="15" frame_ms="100" loops="false"/>
  <sprite id="magpie.die" x="0" y="549" width="100" height="90" anchor_x="51" anchor_y="87" frames="16" frame_ms="125" loops="false"/>
  <sprite id="quill" x="0" y="639" width="26" height="24" anchor_x="13" anchor_y="12" frames="16" frame_ms="100"/>
</sprites>
