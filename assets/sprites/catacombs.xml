<!-- Written by tools/make-art. -->
<sprites image="catacombs.png">
  <sprite id="rockfall.idle" x="0" y="0" width="16" height="16" anchor_x="8" anchor_y="8"/>
  <sprite id="rockfall.warn" x="16" y="0" width="16" height="32" anchor_x="8" anchor_y="24" frames="4" frame_ms="70"/>
  <sprite id="rockfall.active" x="80" y="0" width="20" height="48" anchor_x="10" anchor_y="46" frames="5" frame_ms="50"/>
  <sprite id="chasm" x="180" y="0" width="57" height="57" anchor_x="0" anchor_y="0"/>
  <sprite id="portcullis.shut" x="237" y="0" width="60" height="58" anchor_x="30" anchor_y="58"/>
  <sprite id="portcullis.opening" x="0" y="58" width="60" height="58" anchor_x="30" anchor_y="58" frames="5" frame_ms="120" loops="false"/>
  <sprite id="portcullis.open" x="0" y="116" width="60" height="58" anchor_x="30" anchor_y="58" frames="6" frame_ms="140"/>
</sprites>
