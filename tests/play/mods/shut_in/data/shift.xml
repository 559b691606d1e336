<!-- Needs the jobs mod. Its first night is shut_in.tmx. -->
<content>
  <shift>
    <stop level="levels/board.tmx" banks="true"/>
    <stop level="levels/shut_in.tmx" jobs="true"/>
    <stop level="levels/board.tmx" banks="true"/>
    <ware/>
  </shift>
</content>
