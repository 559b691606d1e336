<!-- Messages about gamepads, sound devices, and players who join or leave. -->
<text>
  <string id="device.no_sound">There is no sound: no audio device can be opened. The game will keep trying.</string>
  <string id="device.sound_back">Sound is back.</string>
  <string id="device.unmapped">The gamepad "{name}" cannot be used, as its buttons are not known. Try its other modes, or see "Gamepads" in the manual.</string>
  <string id="device.not_opened">The gamepad "{name}" could not be opened. Try plugging it in again.</string>

  <string id="roster.join">Join</string>
  <string id="roster.join.help">A friend can join now, on a gamepad or keyboard of their own.</string>
  <string id="roster.join.press">The new player needs a device that nobody is playing on.</string>
  <string id="roster.join.plug_in">Every device is in use. Plug in a gamepad for the new player.</string>
  <string id="roster.joined">Player {count} has joined.</string>
  <string id="roster.leave">Leave</string>
  <string id="roster.leave.help">One player stops, and the others play on.</string>
  <string id="roster.leave.title">Who is leaving?</string>
  <string id="roster.leave.words">Their health, bag and guns are kept until they join again.</string>
  <string id="roster.leave.arena">A bot takes their place until they join again.</string>
  <string id="roster.left">Player {count} has left.</string>
  <string id="roster.unplugged">Unplugged</string>
  <string id="roster.hint.join">New player? Pause, then Join</string>
  <string id="roster.hint.no_gamepad">Player {count} has no gamepad: plug one in, or pause, then Leave</string>

  <!-- Labels for gamepad buttons that have no icon. The id is cap.BUTTON, with SDL's name for the
       button, or cap.BRAND.BUTTON where one brand's label differs. -->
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
