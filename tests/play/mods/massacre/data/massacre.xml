<!-- Lets one swing kill a whole crowd, to sample its drops. It goes on top of the kit mod. -->
<content>
  <enemy id="mote" hp="1" table="herbs_or_ammo"/>
  <tuning>
    <shovel reach="400" damage="1000"/>
  </tuning>
</content>
