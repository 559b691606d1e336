<!-- The campaign "The last bell". A character says the first line that applies, so the lines for
     late in the story come first. -->
<content>
  <campaign id="last_bell" name="campaign.last_bell.name"
            description="campaign.last_bell.description" start="levels/last_bell/yard.tmx"/>

  <dialogue id="last_bell_sexton" speaker="last_bell.sexton">
    <line when="belfry.tmj:last_bell" sets="farewell">
      <page text="last_bell.sexton.farewell.1"/>
      <page text="last_bell.sexton.farewell.2"/>
      <page text="last_bell.sexton.farewell.3"/>
    </line>
    <line when="farewell">
      <page text="last_bell.sexton.goodnight"/>
    </line>
    <line when="ossuary.tmx:bell_found" gives="brass_key" sets="confessed">
      <page text="last_bell.sexton.confession.1"/>
      <page text="last_bell.sexton.confession.2"/>
      <page text="last_bell.sexton.confession.3"/>
      <page text="last_bell.sexton.confession.4"/>
    </line>
    <line when="confessed">
      <page text="last_bell.sexton.chapel"/>
    </line>
    <line once="true">
      <page text="last_bell.sexton.greeting.1"/>
      <page text="last_bell.sexton.greeting.2"/>
      <page text="last_bell.sexton.greeting.3"/>
      <page text="last_bell.sexton.garden"/>
    </line>
    <line when="garden_bell">
      <page text="last_bell.sexton.ossuary"/>
    </line>
    <line>
      <page text="last_bell.sexton.garden"/>
    </line>
  </dialogue>

  <dialogue id="last_bell_clerk" speaker="last_bell.clerk">
    <line when="bell_found" sets="ledger_read">
      <page text="last_bell.clerk.ledger.1"/>
      <page text="last_bell.clerk.ledger.2"/>
      <page text="last_bell.clerk.ledger.3"/>
    </line>
    <!-- The key is offered only past the toll, so that buying it cannot leave a player short. -->
    <line when="ledger_read" takes="coin" takes_count="100" gives="bone_key" sets="key_sold">
      <page text="last_bell.clerk.offer"/>
      <page text="last_bell.clerk.terms"/>
      <page text="last_bell.clerk.sold"/>
    </line>
    <line when="key_sold">
      <page text="last_bell.clerk.closed"/>
    </line>
    <line when="ledger_read">
      <page text="last_bell.clerk.offer"/>
      <page text="last_bell.clerk.short"/>
    </line>
    <line>
      <page text="last_bell.clerk.greeting.1"/>
      <page text="last_bell.clerk.greeting.2"/>
      <page text="last_bell.clerk.greeting.3"/>
    </line>
  </dialogue>

  <dialogue id="last_bell_nun" speaker="last_bell.nun">
    <line when="belfry.tmj:last_bell">
      <page text="last_bell.nun.goodnight"/>
    </line>
    <line takes="chapel_bell" gives="funeral_bell" sets="bell_returned">
      <page text="last_bell.nun.thanks.1"/>
      <page text="last_bell.nun.thanks.2"/>
      <page text="last_bell.nun.thanks.3"/>
      <page text="last_bell.nun.thanks.4"/>
    </line>
    <line when="bell_returned">
      <page text="last_bell.nun.advice"/>
    </line>
    <line>
      <page text="last_bell.nun.waiting"/>
    </line>
  </dialogue>

  <!-- The poor box never runs out, so the toll can always be paid. -->
  <table id="last_bell_alms">
    <entry item="coin" count="10-15"/>
  </table>

  <!-- The bishop's fight, for a player with a few hundred gold. -->
  <enemy id="drowned_dean" like="drowned_bishop" hp="12000" bounty="100" rolls="20">
    <guard weapons="0.4" volley="0.7" dragged="2"/>
    <geyser gold="200"/>
  </enemy>
</content>
