# Regular expressions, in verbose mode. <name> stands for another pattern.
# Each pattern is found in its example.

# --- Lines and sentences ---

# A line, or a cell of a table.
line:
  example: 建设数据中心。
  pattern: '[^\t\n]+'
marker:
  example: （一）
  pattern: |
    \s*+(?:[一二三四五六七八九十]{1,3}、|[（(][一二三四五六七八九十\d□]{1,3}[）)]|\d{1,2}(?:\.\d{1,2}){0,3}[.．﹒、\s]
    |第[一二三四五六七八九十]{1,3}条|[-—－]{1,4})\s*+
# A sentence, or a numbered heading.
prose:
  example: （一）建设数据中心
  pattern: '[。；]|^<marker>|，.{0,200}：$'
sentence_end:
  example: 。
  pattern: '[。！？]'
# What follows such a line, to the end of its section, describes what is not to be done.
list_of_wrongs:
  example: 不得有下列行为：
  pattern: |
    (?:不得|禁止|严禁|整治|打击|查处|不予)[^。；]{0,40}(?:：\s*$|[以如]下|下列)
    | ^<marker>?(?:整治(?:重点|任务|内容)|重点整治|负面清单)
responsible:
  example: （责任单位：省科技厅、省财政厅）
  pattern: |
    （(?=[^（）]{0,200}(?:负责|牵头|(?:责任|配合)(?:单位|部门)))(?:[^（）]|（[^（）]{1,12}）){2,200}+）
    (?=。?\s*$)
between_responsible:
  example: 按职责分工负责
  pattern: |
    (?:考核|监督|督办)(?:单位|部门)：[^；）]*
    |(?:责任|牵头|配合|参与|负责)(?:单位|部门)：|等?(?:按照?|根据|依)(?:各自)?职[责能](?:分工)?|等?(?:分别|共同|具体)?负责
    |牵头|会同|等?(?:配合|参与|参加)|^（由?|）$|[，；。\s]|、(?![^（）]{0,6}）.)

# --- What hides from the grammar ---

enclosed:
  example: 《建设指南》
  pattern: 《[^《》]{0,120}》|“[^“”]{0,120}”|[（(][^（）()]{0,200}[）)]
# Nouns that hold a verb, a preposition or a negation.
look_alike:
  example: 发展改革委
  pattern: |
    发展和?改革(?=[委部局厅])|(?:建设|实施|研发|开发|编制|承担|参与|执行|组织|培养|评估|监测|研究)(?=单位|主体|机构|部门|人员|中心)
    |(?:建设|保障)(?=[部厅局](?!署))|解决方案|增强现实|培育库|开发[区者]|增加值|提供[者商方]|可持续
    |对[接象外口标话策]|[应针相比核结]对|行为|[方导定双意流走动]向|在[线建岗校职]|[潜存所]在|不[同良动足]|[需重主必纪概摘紧]要|要[素点害]|(?<=..)要求
    |应[急用对届]|[供响适相效反]应|[许认]可|可[信靠控视穿复再用]|[饱缓]和|涉及|以[上下来]|合并|并[购网]|从业|被动|把关

# --- Clauses. These read the masked text: □ for what hides, ▶ for a verb that is never a noun ---

plain_verb:
  example: ▶▶数据中心
  pattern: ▶▶

clause_end:
  example: ，
  pattern: |
    [，,；;：]|(?<=[一-鿿])(?:\s{2,}+|\u3000)(?=[一-鿿])
    |(?<=.{4})、(?=<adverbs><plain_verb>...)(?![^，；]{0,60}[的等和])
    |(?<=.{4})并且?(?![^，；]{0,60}的(?:[，；]|$))
negation:
  example: 不得
  pattern: |
    不(?!断)|[未勿无](?![人线来成接偿障])|没有|严禁|禁止|防止|避免|杜绝|严防|反对|暂缓|难以|免[于予]|是否|拒绝|违[规法反]|擅自
# Its reach goes past a comma: 不得截留资金，扩大使用范围.
prohibition:
  example: 严禁
  pattern: 不[得准能应可再予]|无需|严禁|禁止|防止|避免|杜绝|严防|^(?:如果?|若|一旦)
modal:
  example: 应当
  pattern: (?:[均都还也]|一律)?(?:要|应当|应该|应|必须|务必|须|需要?|可以?|将(?=<adverb>|<plain_verb>)|负责)
connective:
  example: 一是
  pattern: '[一二三四五六七八九十][是要]|同时|并且|并|请|以(?=<plain_verb>)|力争|坚持|[也还再]'
adverb:
  example: 积极
  pattern: |
    免费|果断|尽最大努力|注意|重视
    |有针对性地|因地制宜|最大限度|第一时间|千方百计|进一步|尽可能|更好地|按规定|按要求|多渠道|常态化
    |高质量|高标准|积极|切实|及时|认真|全面|持续|大力|严格|依法|依规|依纪|充分|坚决|深入|不断|着力
    |全力|努力|有效|有序|有力|合理|科学|主动|提前|抓紧|尽快|尽早|尽量|逐步|继续|定期|适时|适当|适度
    |优先|重点|统筹|协同|协调|共同|联合|扎实|稳步|稳妥|精准|广泛|严厉|严肃|妥善|精心|立即|迅速|快速
    |更好|真正|足额|按时|准确|深度|超前|率先|分类|分级|分批|动态|自主|显著|大幅|基本|初步|注重|同步
    |一体|前瞻|梯度|抓细|抓实|从严|牵头|配合|自觉|深刻|统一
adverbs:
  example: 进一步积极
  pattern: (?:<adverb>[、地]?){0,4}
actor_ending:
  example: 部门
  pattern: |
    (?:部门|单位|机构|企业|政府|机关|公司|高校|院校|学校|医院|院所|银行|协会|联盟|中心|平台|[会行际层党]组织|主体|运营商|服务商|提供者
    |地方|各地|地区|城市|园区|各省|省份|人员|力量|资本|委员会|[部委厅局办])
    (?:（[^（）]*）)?等?
actor:
  example: 各级民政部门
  pattern: '[^，]{0,50}?<actor_ending>'
subject:
  example: 各级民政部门要
  pattern: <actor>(?=<modal>|<adverbs>(?:<plain_verb>|<preposition>)|<adverb>)
not_in_name:
  example: 督促
  pattern: 督促|[促提]请|指导|鼓励|引导|支持|通知|责[令成]|动员|允许|要求|发现|(?<![会业层际党])组织(?=....)
qualified:
  example: 有条件的
  pattern: 具[有备]|符合|有
and:
  example: 和
  pattern: '[和、]'
purpose:
  example: 为进一步▶▶
  pattern: 为了?<adverbs>(?:<plain_verb>|贯彻|落实)
# The start of a phrase that stands before the verb: 为企业提供, 依托高校建设.
preposition:
  example: 依托
  pattern: |
    按照|根据|依据|依托|围绕|聚焦|面向|针对|结合|通过|利用|运用|采用|基于|会同|联合|[对为向在与按]

# --- Objects ---

aside:
  example: 平台（二期）
  pattern: （[^（）]*）$
broken:
  example: 中心》
  pattern: '^[^《“（]*[》”）]|[《“（][^》”）]*$|^\s'
shared_words:
  example: 等
  pattern: '[的等级型]|相关|有关|领域|行业|重点|各'
manner_at_end:
  example: 高质量
  pattern: 的$|(?:高质量|健康|有序|持续|快速|加快|创新|融合|协同|规范|平稳|集聚|规模化|一体化){1,3}$
# No noun holds these, outside a clause that ends in 的.
not_in_noun:
  example: 纳入
  pattern: |
    <plain_verb>|[为向在将把被从由以是要应须可于到并了]|(?<!^)对|按照?|根据|依托|围绕|通过|利用(?=....)|运用|采用|结合(?=....)|包括|纳入
    |列入|确保|保证|予以|具[有备]|达|参加|申报(?=.....)|及时|尽快|依法|积极|进一步|共同|加大|成为|优先|负责|明显|显著|更加|持续|不断|取得|等$
    |更好|一批|打[赢下好]|(?<=..)(?:实施|优化|落实|制定)(?=.....)|(?:带动|赋能|办理|稳定|后)(?=....)|后..$|、(?:制定|编制|优化|提升|落实|调整|压缩|控制|培育|推广|建设|规范|保障|支持|引导)...
# Starts a clause that describes the noun behind its 的.
relative:
  example: 具有
  pattern: 具[有备]|适[应合用]|符合|面向|覆盖|基于|针对|满足|有利于|涵盖|[以与对在由集受]
quantity:
  example: 一批
  pattern: |
    好(?=..)|出(?![口台版行租入境院具])|了?(?:一批|一系列|若干个?|一[个套支次]|(?:不少于|至少|超过)?\d+(?:[-—~]\d+)?[余多万]?[个家项名套支座](?:以上|左右)?)的?|了
conjunction:
  example: 以及
  pattern: 、|以及|[和及与]
# No object starts so: 创新型企业, 完善的制度.
bound:
  example: 型
  pattern: '[型性化力者期的、等后时]|[和与及](?!时|谐)|前(?![沿瞻])|中(?![小央国心医试西高])|区(?![域块])|[到为于]|成(?![果本熟员效])'
# What turns the verb before it into a part of a noun: 建设内容.
noun_suffix:
  example: 内容
  pattern: |
    内容|目标|任务|方案|措施|原则|要求|情况|进度|力度|范围|对象|方式|条件|时间|期限|标准|资金
    |经费|项目(?!.)|工作|用地|规划|计划|细则|办法|结果|成果|成效|水平|能力|机制|体系|环境|领导|流程|程序|过程|阶段|方向|重点(?!..)
