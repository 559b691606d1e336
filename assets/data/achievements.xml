<!-- The ledger lists these in this order. See docs/modding/achievements.md. Their descriptions, in
     text/ledger.xml, repeat the numbers. The bot must be able to earn each one that has a reward. -->
<content>
  <!-- Getting on. -->
  <achievement id="clocking_off" icon="good.hand_bell">
    <goal stat="nights"/>
    <reward item="skipper"/>
  </achievement>
  <achievement id="upper_management" icon="skull_boss">
    <goal stat="bosses" different="true" at_least="4"/>
    <reward item="crossbow"/>
  </achievement>
  <achievement id="morning_person" icon="medal.sun">
    <goal stat="wins"/>
    <reward item="cracked_mirror"/>
  </achievement>
  <achievement id="full_set" icon="good.mitre">
    <goal stat="bosses" different="true" at_least="6"/>
    <reward item="bone_flute"/>
  </achievement>
  <achievement id="family_firm" icon="good.crown">
    <goal stat="wins" different="true" at_least="4"/>
    <reward item="shield_pack" gift="true"/>
  </achievement>
  <achievement id="known_to_the_court" icon="good.wax_seal">
    <goal stat="writ" at_least="2"/>
    <reward item="potion" gift="true"/>
  </achievement>

  <!-- The characters. -->
  <achievement id="through_the_hoop" icon="ball">
    <goal stat="bank_shots" at_least="75"/>
    <reward character="croquet"/>
  </achievement>
  <achievement id="anybody_there" icon="relic.wisp_jar">
    <goal stat="kills" of="ghost" at_least="350"/>
    <reward character="medium"/>
  </achievement>
  <achievement id="nest_egg" icon="relic.misers_purse">
    <goal stat="banked" at_least="100000"/>
    <reward character="miser"/>
  </achievement>

  <!-- Jobs and tombs. -->
  <achievement id="door_to_door" icon="relic.iron_boots">
    <goal stat="jobs" of="alderman"/>
    <reward job="bride"/>
  </achievement>
  <achievement id="key_witness" icon="brass_key">
    <goal stat="jobs" of="locksmith"/>
    <reward job="triplets"/>
  </achievement>
  <achievement id="odd_jobs" icon="bag">
    <goal stat="jobs" different="true" at_least="10"/>
    <reward job="general"/>
  </achievement>
  <achievement id="connoisseur" icon="good.death_mask">
    <goal stat="tombs" at_least="120"/>
    <reward item="paupers_shroud"/>
  </achievement>
  <achievement id="on_bended_knee" icon="relic.sextons_gloves">
    <goal stat="staggers" of="sexton" at_least="150"/>
    <reward item="millstone"/>
  </achievement>

  <!-- Fighting. -->
  <achievement id="loose_change" icon="coin.richest">
    <goal stat="volley_kills" at_least="25"/>
    <reward item="ball" count="3" gift="true"/>
  </achievement>
  <achievement id="long_innings" icon="lodestone">
    <goal stat="rally" at_least="40"/>
    <reward item="dead_letter"/>
  </achievement>
  <achievement id="cremation" icon="barrel">
    <goal stat="blast_kills" at_least="400"/>
    <reward item="brimstone"/>
  </achievement>
  <achievement id="once_bitten" icon="good.dentures">
    <goal stat="kills" of="mimic" at_least="50"/>
    <reward item="ammo" count="2" gift="true"/>
  </achievement>

  <!-- Collecting. -->
  <achievement id="next_of_kin" icon="keepsake">
    <goal stat="families" different="true" at_least="5"/>
    <reward item="gun_charm" gift="true"/>
  </achievement>
  <achievement id="mantelpiece" icon="good.candelabrum">
    <goal stat="goods_found" at_least="20"/>
    <reward item="grenade" gift="true"/>
  </achievement>

  <!-- These unlock nothing, so they may be as hard as they like. -->
  <achievement id="self_employed" icon="last_grave.spirit">
    <goal stat="own_graves"/>
  </achievement>
  <achievement id="day_job" icon="shovel" per="level">
    <goal stat="pit_kills" at_least="10"/>
  </achievement>
  <achievement id="money_talks" icon="goblet" per="run">
    <goal stat="nights" at_least="3"/>
    <goal stat="shots" at_most="0"/>
  </achievement>
  <achievement id="clean_hands" icon="good.gauntlet" per="level">
    <goal stat="bosses"/>
    <goal stat="damage" at_most="0"/>
  </achievement>
  <achievement id="one_foot_in" icon="heart.quarter" per="level">
    <goal stat="nights"/>
    <goal stat="health" at_most="10"/>
  </achievement>
  <achievement id="last_orders" icon="good.pocket_watch" per="level">
    <goal stat="nights"/>
    <goal stat="seconds_left" at_most="10"/>
  </achievement>
  <achievement id="just_one_more" icon="good.ash_urn" per="run">
    <goal stat="wins"/>
    <goal stat="tombs" at_least="18"/>
  </achievement>
  <achievement id="overtime" icon="medal.moon">
    <goal stat="wave" at_least="10"/>
  </achievement>
  <achievement id="contempt_of_court" icon="good.halo">
    <goal stat="writ" at_least="10"/>
  </achievement>
  <achievement id="paid_in_full" icon="bill.seal">
    <goal stat="debt_percent" at_least="100"/>
  </achievement>
</content>
