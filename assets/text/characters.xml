<text>
  <string id="character.gravedigger.name">The gravedigger</string>
  <string id="character.gravedigger.description">Heaps gold on a shovel and bats it in a fan. No complaints so far.</string>
  <string id="character.croquet.name">The croquet champion</string>
  <string id="character.croquet.description">Her mallet packs gold into one ball, which bowls through a row and bursts.</string>
  <string id="character.medium.name">The medium</string>
  <string id="character.medium.description">Whirls gold in a ring that hurts and stops shots, then flings it at one spot.</string>
  <string id="character.miser.name">The miser</string>
  <string id="character.miser.description">His gold takes a third of every blow. When he throws it, it comes straight back.</string>

  <string id="setup.character">Character</string>
  <string id="setup.characters">Characters</string>
  <string id="setup.characters.help">Each player chooses with their own device.</string>
  <string id="setup.writ">Writ</string>
  <string id="setup.writ.none">None</string>
  <string id="setup.writ.none.help">Each writ makes the shift harder, and pays more. A win unlocks the next.</string>
  <string id="setup.writ.first.help">{name}: {description}</string>
  <string id="setup.writ.later.help">{name}: {description} Every lower writ applies too.</string>
  <string id="characters.title">Who is on tonight?</string>
  <string id="characters.health">Health</string>
  <string id="characters.speed">Speed</string>
  <string id="characters.gun">Gun</string>
  <string id="characters.ready">P{count} is ready</string>
  <string id="characters.locked">Unlocked by: {name}</string>
  <string id="popup.wallet_spilled">-{count} gold</string>
</text>
