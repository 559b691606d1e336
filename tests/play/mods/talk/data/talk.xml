<content>
  <dialogue id="keeper" speaker="Keeper">
    <line when="thanked"><page text="Thank you."/></line>
    <line takes="chapel_bell" gives="iron_key" sets="thanked">
      <page text="My bell!"/>
      <page text="Take {this} key."/>
    </line>
    <line when="lever"><page text="You pulled it."/></line>
    <line><page text="Find my bell."/></line>
  </dialogue>
  <dialogue id="toll">
    <line takes="coin" takes_count="30" gives="potion" gives_count="2" once="false">
      <page text="Sold."/>
    </line>
  </dialogue>
</content>
