<!-- Written by tools/make-art. -->
<sprites image="jobs.png">
  <sprite id="stall.job" x="0" y="0" width="26" height="34" anchor_x="13" anchor_y="34" frames="8" frame_ms="180"/>
  <sprite id="stall.job.empty" x="208" y="0" width="26" height="34" anchor_x="13" anchor_y="34"/>
  <sprite id="job_coffin" x="0" y="34" width="32" height="33" anchor_x="16" anchor_y="19" frames="24" frame_ms="100"/>
  <sprite id="job_coffin.ajar" x="0" y="67" width="32" height="36" anchor_x="16" anchor_y="22" frames="24" frame_ms="100"/>
  <sprite id="tomb.sealed" x="0" y="103" width="40" height="33" anchor_x="20" anchor_y="32" frames="5" frame_ms="200"/>
  <sprite id="tomb.opening" x="200" y="103" width="40" height="33" anchor_x="20" anchor_y="32" frames="10" frame_ms="60" loops="false"/>
  <sprite id="tomb.open" x="600" y="103" width="40" height="33" anchor_x="20" anchor_y="32"/>
  <sprite id="tomb.parts" x="640" y="103" width="6" height="5" anchor_x="3" anchor_y="2" frames="4" frame_ms="100"/>
  <sprite id="curse_wisp" x="664" y="103" width="5" height="5" anchor_x="2" anchor_y="2" frames="3" frame_ms="70"/>
  <sprite id="job.miser" x="679" y="103" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="job.admiral" x="692" y="103" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="job.plague_pit" x="705" y="103" width="12" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="job.clockmaker" x="717" y="103" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="job.lamplighter" x="730" y="103" width="9" height="13" anchor_x="4" anchor_y="6"/>
  <sprite id="job.huntsman" x="739" y="103" width="13" height="12" anchor_x="6" anchor_y="6"/>
  <sprite id="job.banker" x="752" y="103" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="job.alderman" x="0" y="136" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="job.bride" x="13" y="136" width="11" height="13" anchor_x="5" anchor_y="6"/>
  <sprite id="job.locksmith" x="24" y="136" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="job.triplets" x="37" y="136" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="job.librarian" x="50" y="136" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="job.general" x="63" y="136" width="10" height="13" anchor_x="5" anchor_y="6"/>
  <sprite id="prize.gold" x="73" y="136" width="13" height="13" anchor_x="7" anchor_y="13"/>
  <sprite id="writ" x="86" y="136" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="objective.quota" x="99" y="136" width="12" height="11" anchor_x="6" anchor_y="5"/>
  <sprite id="objective.stealth" x="111" y="136" width="13" height="11" anchor_x="6" anchor_y="6"/>
  <sprite id="alarm" x="124" y="136" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="tomb_small" x="137" y="136" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="hunter_small" x="150" y="136" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="objective.coffin" x="163" y="136" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="objective.key" x="176" y="136" width="13" height="8" anchor_x="6" anchor_y="4"/>
  <sprite id="curse" x="189" y="136" width="13" height="12" anchor_x="6" anchor_y="6"/>
  <sprite id="curse.frailty" x="202" y="136" width="13" height="11" anchor_x="6" anchor_y="6"/>
  <sprite id="curse.vigour" x="215" y="136" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="curse.haste" x="228" y="136" width="13" height="12" anchor_x="6" anchor_y="6"/>
  <sprite id="curse.thirst" x="241" y="136" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="curse.gloom" x="254" y="136" width="12" height="13" anchor_x="5" anchor_y="6"/>
  <sprite id="curse.usury" x="266" y="136" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="curse.mourners" x="279" y="136" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="curse.haunting" x="292" y="136" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="curse.knell" x="305" y="136" width="13" height="13" anchor_x="6" anchor_y="6"/>
  <sprite id="mark.done" x="318" y="136" width="9" height="9" anchor_x="4" anchor_y="5"/>
  <sprite id="mark.failed" x="327" y="136" width="9" height="9" anchor_x="4" anchor_y="5"/>
  <sprite id="mark.seal" x="336" y="136" width="11" height="10" anchor_x="5" anchor_y="5"/>
  <sprite id="mark.uncommon" x="347" y="136" width="7" height="7" anchor_x="3" anchor_y="3"/>
  <sprite id="mark.rare" x="354" y="136" width="9" height="9" anchor_x="4" anchor_y="4"/>
  <sprite id="mark.cursed" x="363" y="136" width="9" height="9" anchor_x="4" anchor_y="4"/>
  <sprite id="mark.rank" x="372" y="136" width="7" height="8" anchor_x="3" anchor_y="4"/>
</sprites>
