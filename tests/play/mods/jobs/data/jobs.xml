<!-- A shift of boards and nights. The start is at 200, 240, and the exit at 416, 240. The next
     level begins 40 ticks after the player leaves. -->
<content>
  <shift>
    <stop level="levels/board.tmx" banks="true"/>
    <stop level="levels/plot.tmx" jobs="true" prizes="2"/>
    <stop level="levels/board.tmx" banks="true"/>
    <stop level="levels/plot.tmx" jobs="true" tombs="true"/>
    <stop level="levels/board.tmx" banks="true"/>
    <stop level="levels/plot.tmx"/>
    <stop level="levels/board.tmx" banks="true"/>
    <stop level="levels/plot.tmx" tutorial="levels/board.tmx" quota="3"/>
    <tombs count="3" hunter="warder" hunter_seconds="10"><prize gold="77"/></tombs>
    <ware/>
  </shift>

  <table id="pennies"><entry item="coin"/></table>
  <enemy id="post" look="zombie" hp="100"/>
  <enemy id="tall_post" look="zombie" hp="100"/>
  <enemy id="warder" look="zombie" hp="10" undying_ticks="60"/>
  <enemy id="runner" look="zombie" hp="10"><move style="flee" speed="1" distance="100"/></enemy>

  <job id="twisted" from_night="9">
    <modifiers quota="0.5" dawn="0.1" chests="0.5" chest_rolls="3" enemy_hp="2" danger="50"
               healing="0.2"/>
    <scatter class="barrel" amount="5" near="chests"/>
    <swap from="post" to="tall_post"/>
    <prize gold="30"/>
  </job>
  <job id="swarmed" from_night="9">
    <horde rise_distance="100" most_enemies="3"><wave kind="post" per_minute="600"/></horde>
    <prize family="fire"/>
  </job>
  <job id="bearer" from_night="9">
    <coffin speed="4" friction="0.1" damage="100" gold="40"/>
    <modifiers quota="0"/>
    <prize gold="30"/>
  </job>
  <job id="chaser" from_night="9">
    <key carrier="runner" item="ghoul_key"/>
    <modifiers quota="0"/>
    <prize gold="30"/>
  </job>
  <job id="sneak" from_night="9">
    <stealth alarm_seconds="2"/>
    <modifiers danger="50"/>
    <prize gold="30"/>
  </job>

  <!-- These replace every curse of the game with the same one. -->
  <curse id="frailty" levels="1"><modifiers enemy_hp="3"/></curse>
  <curse id="vigour" levels="1"><modifiers enemy_hp="3"/></curse>
  <curse id="haste" levels="1"><modifiers enemy_hp="3"/></curse>
  <curse id="thirst" levels="1"><modifiers enemy_hp="3"/></curse>
  <curse id="gloom" levels="1"><modifiers enemy_hp="3"/></curse>
  <curse id="usury" levels="1"><modifiers enemy_hp="3"/></curse>
  <curse id="mourners" levels="1"><modifiers enemy_hp="3"/></curse>
  <curse id="haunting" levels="1"><modifiers enemy_hp="3"/></curse>
  <curse id="knell" levels="1"><modifiers enemy_hp="3"/></curse>
</content>
