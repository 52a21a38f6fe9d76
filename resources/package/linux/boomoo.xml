<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-boomoo-maze">
    <comment>BooMoo maze</comment>
    <comment xml:lang="zh_CN">BooMoo 迷宫</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.maze"/>
  </mime-type>
  <mime-type type="text/x-movingai-map">
    <comment>Moving AI map</comment>
    <comment xml:lang="zh_CN">Moving AI 地图</comment>
    <sub-class-of type="text/plain"/>
    <!-- Many other files end in .map, so the header decides. Its type may be missing, its sizes come in either
         order, and a byte order mark or blank lines may stand before it. -->
    <magic>
      <match type="string" offset="0:8" value="type octile"/>
      <match type="string" offset="0:8" value="type">
        <match type="string" offset="0:64" value="height">
          <match type="string" offset="0:80" value="map"/>
        </match>
      </match>
      <match type="string" offset="0:8" value="height">
        <match type="string" offset="0:64" value="width">
          <match type="string" offset="0:80" value="map"/>
        </match>
      </match>
      <match type="string" offset="0:8" value="width">
        <match type="string" offset="0:64" value="height">
          <match type="string" offset="0:80" value="map"/>
        </match>
      </match>
    </magic>
  </mime-type>
  <mime-type type="text/x-movingai-scenario">
    <comment>Moving AI scenario</comment>
    <comment xml:lang="zh_CN">Moving AI 场景</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.scen"/>
  </mime-type>
  <mime-type type="text/x-mapf-plan">
    <comment>Multi-agent plan</comment>
    <comment xml:lang="zh_CN">多智能体路径方案</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.plan"/>
  </mime-type>
</mime-info>
