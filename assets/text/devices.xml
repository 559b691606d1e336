<!-- What the game says of gamepads and sound devices, and of players who join and leave. -->
<text>
  <string id="device.no_sound">There is no sound: no audio device can be opened. The game will keep trying.</string>
  <string id="device.sound_back">Sound is back.</string>
  <string id="device.unmapped">The gamepad "{name}" cannot be used, as its buttons are not known. Try its other modes, or see "Gamepads" in the manual.</string>
  <string id="device.not_opened">The gamepad "{name}" could not be opened. Try plugging it in again.</string>

  <!-- On the caps of gamepad buttons that have no picture: cap., the make if it differs, and SDL's name. -->
  <string id="cap.guide">Guide</string>
  <string id="cap.misc1">Share</string>
  <string id="cap.paddle1">P1</string>
  <string id="cap.paddle2">P2</string>
  <string id="cap.paddle3">P3</string>
  <string id="cap.paddle4">P4</string>
  <string id="cap.touchpad">Touch</string>
  <string id="cap.playstation.guide">PS</string>
  <string id="cap.playstation.misc1">Mute</string>
  <string id="cap.nintendo.guide">Home</string>
  <string id="cap.nintendo.misc1">Capture</string>
</text>
