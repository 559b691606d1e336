<!-- Needs the jobs mod. Its first night is narrow_way.tmx. -->
<content>
  <shift>
    <stop level="levels/board.tmx" banks="true"/>
    <stop level="levels/narrow_way.tmx" jobs="true"/>
    <stop level="levels/board.tmx" banks="true"/>
    <ware/>
  </shift>
</content>
