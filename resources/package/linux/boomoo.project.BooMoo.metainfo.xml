<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>boomoo.project.BooMoo</id>
  <!-- AppStream asks for this of every such file. It covers this file alone, not the program. -->
  <metadata_license>FSFAP</metadata_license>
  <name>BooMoo</name>
  <summary>Draw a maze, have it solved, and see why</summary>
  <summary xml:lang="zh-CN">画一个迷宫，求出答案，看懂原因</summary>
  <description>
    <p>
      BooMoo solves two maze puzzles from programming contests, “The Morning after Halloween” and “Maze Tac Toe”.
      It plays the answer as an animation, steps through the search that finds it, and finds a small maze on which
      your own program goes wrong.
    </p>
    <p xml:lang="zh-CN">
      BooMoo 求解两道程序设计竞赛的迷宫题：“万圣节后的早晨”和“Maze Tac Toe”。它用动画演示答案，逐步展示搜索过程，还能与你的程序对拍，找出让它出错的小迷宫。
    </p>
  </description>
  <launchable type="desktop-id">boomoo.desktop</launchable>
  <provides>
    <binary>boomoo</binary>
    <binary>boomoo-cli</binary>
    <mediatype>text/x-boomoo-maze</mediatype>
    <mediatype>text/x-movingai-map</mediatype>
    <mediatype>text/x-movingai-scenario</mediatype>
    <mediatype>text/x-mapf-plan</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
