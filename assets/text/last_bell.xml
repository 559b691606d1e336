<!-- The campaign "The last bell". -->
<text>
  <string id="campaign.last_bell.name">The last bell</string>
  <string id="campaign.last_bell.description">The dead of one parish are up past their bedtime. Someone has to ring it.</string>
  <string id="campaign.last_bell.won.title">Lights out</string>
  <string id="campaign.last_bell.won.words">Behind you, someone pulls the earth up to his chin. The hedges are perfect.</string>

  <string id="last_bell.yard">St Odo's yard</string>
  <string id="last_bell.ossuary">Lost property</string>
  <string id="last_bell.chapel">The wet chapel</string>
  <string id="last_bell.belfry">The belfry</string>
  <string id="last_bell.epitaph">The sexton. Just finishing up</string>
  <string id="enemy.drowned_dean.name">The drowned dean</string>
  <string id="enemy.drowned_dean.hint">Let his tides wash your loot through him</string>

  <string id="last_bell.sign.ossuary">Ossuary and lost property. The iron key is in the garden.</string>
  <string id="last_bell.sign.chapel">Chapel closed. For the brass key, apply to the sexton.</string>
  <string id="last_bell.sign.shoot">Shoot what keeps its distance</string>
  <string id="last_bell.sign.tomb">Family tomb. The bone key has been handed in.</string>
  <string id="last_bell.sign.toll">Deposit: 50 gold in the dish. The door is open while it lies there.</string>
  <string id="last_bell.sign.poor_box">Poor box. For those who cannot afford the deposit.</string>
  <string id="last_bell.sign.refund">Hold to take your deposit back</string>
  <string id="last_bell.sign.staff">Staff only. Props the door open.</string>
  <string id="last_bell.sign.damper">Keep a weight on the plate to shut the flues and open the store. Push the barrel. Do not hit it.</string>
  <string id="last_bell.sign.ferry">Ring for the bridge. The bell answers only to gold that comes off the wall.</string>
  <string id="last_bell.sign.dean">The dean is preaching. Latecomers will be drowned.</string>
  <string id="last_bell.sign.last_bell">The great bell is down. This is the spare. Bounce something off the wall.</string>

  <string id="last_bell.sexton">The sexton</string>
  <string id="last_bell.sexton.greeting.1">A grave robber. Good. I need someone who works nights.</string>
  <string id="last_bell.sexton.greeting.2">The last bell sends the dead to bed. It has not rung in forty years, and they are overtired.</string>
  <string id="last_bell.sexton.greeting.3">Sister Agnes shut the belfry when some villain took her hand bell. Try lost property, in the ossuary.</string>
  <string id="last_bell.sexton.garden">The iron key is in my garden, to the west. Pull the lever, and mind the hedges.</string>
  <string id="last_bell.sexton.ossuary">The ossuary is north-east of the fountain. No need to chat with the clerk.</string>
  <string id="last_bell.sexton.confession.1">You found it. With my name on the ticket, I suppose.</string>
  <string id="last_bell.sexton.confession.2">I died on a Tuesday, with the hedges half done. The bell would have put me to bed with the rest.</string>
  <string id="last_bell.sexton.confession.3">So I hid hers, just for the one night. But hedges grow, you see.</string>
  <string id="last_bell.sexton.confession.4">I am very tired. Here is the chapel key. Tell her it was a villain.</string>
  <string id="last_bell.sexton.chapel">North, past the fountain. I have lit the way. Go, before I notice a twig.</string>
  <string id="last_bell.sexton.farewell.1">There it is. A little flat. I had forgotten.</string>
  <string id="last_bell.sexton.farewell.2">I have dug my own, and left your wages in it. You would only have looked.</string>
  <string id="last_bell.sexton.farewell.3">The front gate is open. Off you go. I would rather not be watched.</string>
  <string id="last_bell.sexton.goodnight">In a minute. I am just looking at the hedges.</string>

  <string id="last_bell.clerk">The clerk</string>
  <string id="last_bell.clerk.greeting.1">Lost property. One hand bell? It is just behind those bars, so you will have to go all the way round.</string>
  <string id="last_bell.clerk.greeting.2">The east door takes a deposit of 50 gold, in the dish. It is not refundable.</string>
  <string id="last_bell.clerk.greeting.3">People with lodestones keep refunding it. Through the door. I have written a memo.</string>
  <string id="last_bell.clerk.ledger.1">Item 4,112, one hand bell. Stolen? No, it was handed in.</string>
  <string id="last_bell.clerk.ledger.2">By the sexton. I remember, because it was the day after his funeral.</string>
  <string id="last_bell.clerk.ledger.3">That is all. Unless you would like to ask about unclaimed goods.</string>
  <string id="last_bell.clerk.offer">One bone key, unclaimed. It fits the family tomb in the yard. 100 gold.</string>
  <string id="last_bell.clerk.terms">Go on talking and it is a sale. Walk away and it is not.</string>
  <string id="last_bell.clerk.sold">Sold. This one really is not refundable.</string>
  <string id="last_bell.clerk.short">You do not have 100 gold. I can hear it from here.</string>
  <string id="last_bell.clerk.closed">This window is closed. It has been for some time.</string>

  <string id="last_bell.nun">Sister Agnes</string>
  <string id="last_bell.nun.waiting">No hand bell, no belfry. If you have put it down somewhere, go and pick it up.</string>
  <string id="last_bell.nun.thanks.1">My bell. A villain, was it? With hedge clippings on his boots?</string>
  <string id="last_bell.nun.thanks.2">I have always known. I could have used a saucepan. But he did so want to finish.</string>
  <string id="last_bell.nun.thanks.3">The dean will object. He is forty years into a sermon, and has just reached his second point.</string>
  <string id="last_bell.nun.thanks.4">The belfry is open, on your right. Take this, and interrupt him.</string>
  <string id="last_bell.nun.advice">Leave gold on the floor, and let his own tide carry it through him. Then ring the bell.</string>
  <string id="last_bell.nun.goodnight">Bed, everyone. You too, when your time comes.</string>
</text>
