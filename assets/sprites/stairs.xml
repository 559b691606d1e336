<!-- Written by tools/make-art. -->
<sprites image="stairs.png">
  <sprite id="stairs_down.shut" x="0" y="0" width="46" height="40" anchor_x="23" anchor_y="13"/>
  <sprite id="stairs_down.opening" x="46" y="0" width="46" height="40" anchor_x="23" anchor_y="13" frames="5" frame_ms="120" loops="false"/>
  <sprite id="stairs_down.open" x="0" y="40" width="46" height="40" anchor_x="23" anchor_y="13" frames="6" frame_ms="140"/>
  <sprite id="stairs_up.shut" x="276" y="40" width="46" height="58" anchor_x="23" anchor_y="38"/>
  <sprite id="stairs_up.opening" x="0" y="98" width="46" height="58" anchor_x="23" anchor_y="38" frames="5" frame_ms="120" loops="false"/>
  <sprite id="stairs_up.open" x="230" y="98" width="46" height="58" anchor_x="23" anchor_y="38" frames="6" frame_ms="140"/>
</sprites>
