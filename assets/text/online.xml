<!-- Online play. A word in braces is a placeholder that the game fills in. -->
<text>
  <string id="menu.online">Online</string>
  <string id="menu.online.help">Host a game for friends, or join theirs.</string>
  <string id="online.host">Host a game</string>
  <string id="online.host.help">Hosting asks your router to open a port, and asks the STUN server in your settings, {server}, for your address.</string>
  <string id="online.host.help_no_stun">Hosting asks your router to open a port. Your settings name no STUN server, so none is asked for your address.</string>
  <string id="online.open_lobby">Open the lobby</string>
  <string id="online.continue">Continue: {game}</string>
  <string id="online.by_code">Join with a copied code</string>
  <string id="online.by_code.help">Copy the code that your host sent you, and then choose this. It reads the clipboard.</string>
  <string id="online.role">Join to</string>
  <string id="online.role.play">Play</string>
  <string id="online.role.play.help">You take a seat in the game that you join.</string>
  <string id="online.role.watch">Watch</string>
  <string id="online.role.watch.help">You join as a spectator, and can take a free seat later.</string>
  <string id="online.couch">Players here</string>
  <string id="online.couch.help">Friends beside you can come along, each on a gamepad or the keyboard.</string>
  <string id="online.name">Your name</string>
  <string id="online.name.help">The name that the other players see.</string>
  <string id="online.name.none">None yet</string>
  <string id="online.name.prompt">Type a name, or pick its letters.</string>
  <string id="online.name.space">Space</string>
  <string id="online.spectator">Spectator</string>
  <string id="online.couch_name">{name} {count}</string>
  <string id="online.unknown">unknown</string>
  <string id="online.ping">{count}ms</string>

  <string id="online.lan">Join on this network</string>
  <string id="online.lan.help">Looks for games on your Wi-Fi or wired network. You need no code.</string>
  <string id="online.lan.none">Looking for games on this network. None has answered yet.

A friend here must choose "Host a game". If it never appears, ask them for its code.</string>
  <string id="online.lan.found">Games on this network</string>
  <string id="online.lan.unnamed">Unnamed host</string>
  <string id="online.lan.game">{mode}, {count} playing</string>
  <string id="online.lan.in_lobby">This game has not started. Its host will be asked to admit you.</string>
  <string id="online.lan.started">This game is under way. Its host will be asked to admit you.</string>
  <string id="online.lan.other_version">Other version</string>
  <string id="online.lan.stopped">The search has stopped.</string>
  <string id="online.lan.failed">The search could not start: {detail}</string>
  <string id="online.lan.again">Search again</string>

  <string id="online.cancel">Cancel</string>
  <string id="online.leave">Leave</string>
  <string id="online.closed">Not connected</string>
  <string id="online.closed.words">The connection is closed.</string>
  <string id="online.connecting">Connecting</string>
  <string id="online.connecting.words">Calling the host.</string>
  <string id="online.unanswered">No answer yet</string>
  <string id="online.unanswered.words">The host's router is probably not letting you in.

Copy your reply code and send it to the host, who chooses "Invite friends" and then "Paste reply code". Stay on this screen: the game keeps trying.

If that fails too, let another friend host.</string>
  <string id="online.copy_reply">Copy reply code</string>
  <string id="online.consent">Knocking</string>
  <string id="online.consent.words">The host has been asked to admit you.</string>
  <string id="online.downloading">Joining</string>
  <string id="online.downloading.words">Fetching the game from the host.</string>
  <string id="online.reconnecting">Reconnecting</string>
  <string id="online.reconnecting.words">The host has fallen silent. The game keeps trying to reach them.</string>

  <string id="online.lobby">Lobby</string>
  <string id="online.game">{name}, {difficulty}</string>
  <string id="online.game_with_writ">{name}, {difficulty}, writ {writ}</string>
  <string id="online.saved_character">As saved</string>
  <string id="online.free_seat">Free seat</string>
  <string id="online.status.host">Host</string>
  <string id="online.status.ready">Ready</string>
  <string id="online.status.unready">Not ready</string>
  <string id="online.status.playing">Playing</string>
  <string id="online.status.no_seat">No seat</string>
  <string id="online.status.watching">Watching</string>
  <string id="online.status.loading">Loading</string>
  <string id="online.status.silent">Silent</string>
  <string id="online.status.waiting">Knocking</string>
  <string id="online.start.help">Starts the game for everyone. Others can still join later.</string>
  <string id="online.start.unready">The game can start once every player is ready.</string>
  <string id="online.start.empty">Someone must take a seat first.</string>
  <string id="online.ready">Ready</string>
  <string id="online.ready.off">Tell the host that you are ready to start.</string>
  <string id="online.ready.on">Waiting for the host to start.</string>
  <string id="online.watch">Watch instead</string>
  <string id="online.watch.help">Give up your seat, and stay as a spectator.</string>
  <string id="online.watch.last">Someone has to play, and nobody else has a seat.</string>
  <string id="online.take_seat">Take a seat</string>
  <string id="online.take_seat.help">Stop watching, and play.</string>
  <string id="online.take_seat.full">Every seat is taken.</string>
  <string id="online.copy_code">Copy code</string>
  <string id="online.copy_code.help">Send it to your friends. Anyone who has it can join.</string>
  <string id="online.admit">Admit {name}</string>
  <string id="online.admit.help">{name} is on your network, and asks to join.</string>
  <string id="online.decline">Decline {name}</string>
  <string id="online.decline.help">Turns {name} away.</string>
  <string id="online.remove">Remove someone</string>
  <string id="online.remove.help">Sends a guest away, and changes your code so that they cannot return.</string>
  <string id="online.remove.title">Remove whom?</string>
  <string id="online.remove.nobody">There are no guests.</string>

  <string id="online.invite">Invite friends</string>
  <string id="online.invite.help">The ways that friends can reach you, and what to try if one cannot.</string>
  <string id="online.paste_reply">Paste reply code</string>
  <string id="online.step.lan">1. Same network</string>
  <string id="online.step.lan.skipped">Your game is not listed on this network. Friends here need the code.</string>
  <string id="online.step.lan.trying">Listing your game on this network.</string>
  <string id="online.step.lan.worked">Your game is listed. Friends here choose "Join on this network", and you admit them.</string>
  <string id="online.step.lan.failed">Your game could not be listed on this network. Friends here need the code.</string>
  <string id="online.step.code">2. Your code</string>
  <string id="online.step.port.skipped">Your router was not asked to open a port.</string>
  <string id="online.step.port.trying">Asking your router to open port {port}.</string>
  <string id="online.step.port.worked">Your router says that it opened port {port}.</string>
  <string id="online.step.port.failed">Your router did not open UDP port {port}.</string>
  <string id="online.step.address.skipped">No STUN server was asked for your address.</string>
  <string id="online.step.address.trying">Asking the STUN server for your address.</string>
  <string id="online.step.address.worked">The STUN server gave your public address.</string>
  <string id="online.step.address.failed">The STUN server did not answer.</string>
  <string id="online.step.address.strict">Your router is behind another router.</string>
  <string id="online.step.reply">3. Reply code</string>
  <string id="online.step.reply.skipped">A friend who gets no answer is shown a reply code. Copy it from their message, and paste it here.</string>
  <string id="online.step.reply.trying">Calling the address in your friend's reply code.</string>
  <string id="online.step.reply.worked">The reply code worked.</string>
  <string id="online.step.reply.failed">Your friend could not be reached with that reply code.</string>
  <string id="online.step.other">4. Another host</string>
  <string id="online.step.other.words">Let another friend host, or run "gravegoods serve" on a machine that everyone can reach.</string>
  <string id="online.next.wait">Your code will be ready in a moment.</string>
  <string id="online.next.mapped">Next: send your friends the code. If one gets no answer even so, ask for their reply code and paste it.</string>
  <string id="online.next.unmapped">Next: send your friends the code. They will probably get no answer, so ask each for their reply code and paste it.</string>
  <string id="online.next.strict">Next: send the code, and paste your friend's reply code. With this router that may well fail. If so, let another friend host.</string>
  <string id="online.next.no_address">Your code may work only on this network. Next: try it, and then a reply code. If both fail, let another friend host.</string>
  <string id="online.next.punching">Next: wait a few seconds. Your friend must stay on the screen with their reply code.</string>
  <string id="online.next.done">Your friend got through. Next: do the same for anyone else who gets no answer.</string>
  <string id="online.next.other_host">Next: try a fresh reply code. If that fails too, let another friend host.</string>

  <string id="online.failure.wrong_version">Different versions</string>
  <string id="online.failure.wrong_version.words">The host has version {detail}, and you have {version}. Update the older one, and try again.</string>
  <string id="online.failure.full">The game is full</string>
  <string id="online.failure.full.words">The host has no room for you. Try joining to watch, or try again when someone has left.</string>
  <string id="online.failure.declined">Not admitted</string>
  <string id="online.failure.declined.words">The host did not admit you. Tell them the name that you play under, or ask for their code.</string>
  <string id="online.failure.removed">Removed</string>
  <string id="online.failure.removed.words">The host removed you from the game. To return, you need a new code from them.</string>
  <string id="online.failure.host_left">The host has left</string>
  <string id="online.failure.host_left.words">The host closed the game. To play on, one of you must host, and invite the others.</string>
  <string id="online.failure.bad_data">Unusable data</string>
  <string id="online.failure.bad_data.words">The other machine sent something that the game cannot use. Try again, or ask the host to switch their mods off.

{detail}</string>
  <string id="online.failure.no_answer">No answer</string>
  <string id="online.failure.no_answer.words">The host did not answer. Check that their game is still open and that your code is the newest. If a reply code fails too, let another friend host.</string>
  <string id="online.failure.host_lost">Connection lost</string>
  <string id="online.failure.host_lost.words">The host fell silent, and did not come back. Check your connection and join again, or let one of you host instead.</string>
  <string id="online.failure.bad_code">That is not a code</string>
  <string id="online.failure.bad_code.words">The clipboard does not hold a game's code. Copy the whole code from your host's message, and try again.

{detail}</string>
  <string id="online.failure.no_socket">No network</string>
  <string id="online.failure.no_socket.words">The system gave the game no network port. Close any other copy of the game, check your firewall, and try again.

{detail}</string>
  <string id="online.host_now">Host it now</string>
  <string id="online.save">Save and quit</string>
  <string id="online.save.help">Keeps this game. To continue it, choose "Online" and then "Host a game".</string>
  <string id="online.discard">Leave without saving</string>
  <string id="online.discard.help">You keep no copy of this game. If someone else hosts it, you can join them.</string>

  <string id="online.menu.title">Not paused</string>
  <string id="online.menu.close">Back to the game</string>
  <string id="online.menu.runs_on">The game goes on while this menu is open.</string>
  <string id="online.runs_on">The game is not paused</string>
  <string id="online.pause">Pause for all</string>
  <string id="online.pause.help">Stops the game for everyone, until anyone resumes it.</string>
  <string id="online.pause.refused">The game cannot be paused now. The arena pauses only between rounds.</string>
  <string id="online.resume">Resume for all</string>
  <string id="online.players.help">See who is here, and watch or take a seat.</string>
  <string id="online.players.host_help">See who is here, and invite, admit or remove people.</string>
  <string id="online.control.mark">Mark a spot for the others</string>
  <string id="online.devices">Devices</string>
  <string id="online.restart">All to the lobby</string>
  <string id="online.leave_game">Leave the game</string>
  <string id="online.to_lobby">Back to the lobby</string>
  <string id="online.waiting_for_host">Waiting for the host</string>
  <string id="online.hosts_bank">In the host's bank</string>
  <string id="online.hud.watching">Watching {name}</string>
  <string id="online.hud.asks">{name} asks to join: see the menu</string>
  <string id="online.hud.lagging">Poor connection</string>
  <string id="online.hud.fallen">Down</string>
  <string id="online.hud.paused">Paused by {name}</string>
  <string id="online.hud.resume">Anyone can resume from the menu</string>
  <string id="online.hud.silent_for">Trying to reach the host: {count} s</string>

  <string id="online.toast.joined">{name} has joined.</string>
  <string id="online.toast.left">{name} has left.</string>
  <string id="online.toast.copied">Copied to the clipboard. Paste it into a message to your friend.</string>
  <string id="online.toast.bad_reply">The clipboard does not hold a reply code: {detail}</string>
  <string id="online.toast.reply_accepted">Reply code accepted. Calling your friend.</string>
  <string id="online.toast.saved">The online game is saved. To continue it, choose "Online" and then "Host a game".</string>
  <string id="online.toast.reconnected">Reconnected to the host.</string>
  <string id="online.toast.repaired">Your game was out of step with the host's, and has been repaired.</string>

  <string id="ask.replace_online">Start afresh?</string>
  <string id="ask.replace_online.words">This replaces your saved online game: {game}.</string>
  <string id="ask.replace_online.yes">Yes, replace it</string>
  <string id="ask.remove">Remove them?</string>
  <string id="ask.remove.words">{game} will have to leave. Your code changes, so anyone who has yet to join needs the new one.</string>
  <string id="ask.remove.yes">Yes, remove them</string>
  <string id="ask.lobby">Back to the lobby?</string>
  <string id="ask.lobby.words">This game ends here, and everyone returns to the lobby.</string>
  <string id="ask.lobby.yes">Yes, end this game</string>
  <string id="ask.leave_online">Leave the game?</string>
  <string id="ask.leave_online.words">The others play on without you.</string>
  <string id="ask.leave_online.yes">Yes, leave</string>
  <string id="ask.stop_hosting">Leave the game?</string>
  <string id="ask.stop_hosting.words">You are the host, so the game stops for everyone.</string>
  <string id="ask.stop_hosting.yes">Yes, leave</string>
  <string id="ask.discard_online">Leave without saving?</string>
  <string id="ask.discard_online.words">You will keep no copy of this game.</string>
  <string id="ask.discard_online.yes">Yes, leave</string>
</text>
