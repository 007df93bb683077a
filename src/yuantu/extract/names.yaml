opening:
  pattern: ^(?:由|其(?:[委指授]?$|(?=[有相]关|成员)|(?:委托|指定|授权)(?![的人])))+
  example: 其有关部门
closing:
  pattern: 等(?:部门|单位)?$
  example: 水利等部门
bare_rank:
  pattern: (?:[省市县区州乡]|[（(][^（()）]+[）)])$
  example: 灾区所在市（地）
ranked:
  pattern: ^(?:[省市县区州乡]|[（(][^（()）]+[）)])+级
  example: 县级指挥部
joint:
  pattern: (?<=[党省市县区]委|政府|部门|单位|机构|总队|军区|.[厅局办部])(?:以?及|[、和与或])(?=[省市县区](?![级、])|国[家务]|自治区|武警)
  example: 省军区、武警总队
describing:
  pattern: 的|[（(]|(?:领导|同志|负责人|人员)$
  example: 省委、省政府主要领导
kind_of_body:
  pattern: 地方|地区|市县|部门|单位|机构|企业|人员|个人
  example: 部门
concerned:
  pattern: (?:有关|相关|任何)<kind_of_body>(?:[、和及与]<kind_of_body>)+
  example: 有关地方、部门和单位
open_bracket:
  pattern: '[（(][^（()）]*$'
  example: 副主任（厅长
