<!-- The campaign's boss, weak enough to fall to one volley. -->
<content>
  <enemy id="drowned_dean" like="drowned_dean" hp="100"/>
</content>
