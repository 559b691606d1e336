<!-- Written by tools/make-art. -->
<sprites image="pads.png">
  <sprite id="pad.playstation.a" x="0" y="0" width="11" height="11" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.playstation.b" x="11" y="0" width="11" height="11" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.playstation.x" x="22" y="0" width="11" height="11" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.playstation.y" x="33" y="0" width="11" height="11" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.playstation.lb" x="44" y="0" width="13" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.playstation.rb" x="57" y="0" width="13" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.playstation.lt" x="70" y="0" width="13" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.playstation.rt" x="83" y="0" width="13" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.playstation.back" x="96" y="0" width="11" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.playstation.start" x="107" y="0" width="11" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.nintendo.a" x="118" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.nintendo.b" x="127" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.nintendo.x" x="136" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.nintendo.y" x="145" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.nintendo.back" x="154" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.nintendo.start" x="163" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.nintendo.lb" x="172" y="0" width="13" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.nintendo.rb" x="185" y="0" width="13" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.nintendo.lt" x="198" y="0" width="13" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.nintendo.rt" x="211" y="0" width="13" height="9" anchor_x="0" anchor_y="0"/>
</sprites>
