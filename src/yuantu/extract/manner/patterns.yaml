# Regular expressions, in verbose mode. <name> stands for another pattern.
# Each pattern is found in its example. One named …_before is tried on the words before an action.

stop:
  example: 。
  pattern: '[。；;：:！？\n\tꎮꎻ]'
comma:
  example: ，
  pattern: '[，,ꎬ]'
in_clause:
  example: 甲
  pattern: '[^，,ꎬ]'

# --- May ---

may:
  example: 可以
  pattern: |
    (?<![许认不宁尽])(?:可以|可(?![以能燃靠疑行控用见视变持移再溶饮供比观信承追操及口乐]|利用的|通行)
    |可(?=视(?![化频])|用(?=电话|传真))|有权(?![限力威属机部单]|的))
# What can stand between a modal and its action.
adverbial:
  example: 根据
  pattern: 根据|依据|依照|按|参照|比照|结合|针对|视|酌情|适时|同时|立即|在|于|经|由|通过|对|就|会同|商|报
allowing_before:
  example: 可视汛情，
  pattern: |
    <may>(?:<comma>?|(?:(?=<adverbial>)(?:(?!<must>)<in_clause>)++(?<!的)<comma>?)++[并再]?)$
# What a sentence can open with, ahead of its modal.
opening:
  example: 紧急情况下
  pattern: (?:[^（(“]{0,30}?(?:[时后前下内的]|期间|视情|需要|实际|情况))??(?:也|还|均|亦|一律|坚决)?
allowing_action:
  example: 情况紧急的可越级上报
  pattern: (?:<opening><may>|(?:对|根据|按照)[^（(“]{1,30}?(?=可以)<may>)(?!.{0,12}的|.{0,6}(?:资源|物资)$)

# --- Must ---

must:
  example: 应当
  pattern: 应当|应该|必须|务必|(?<![无毋])须|(?<![响相适反供对效感])应(?![急对用])|(?<![需必主重次摘纪概简只])要(?![求素点害])
obliging_before:
  example: 应当根据需要，
  pattern: <must><in_clause>*+<comma>?$
obliging_action:
  example: 不得晚于2小时
  pattern: <must>|(?:具体)?负责|全力|不得|对.{1,60}?<must>(?:采取|及时|立即|做好|予以|进行|尽快)

# --- Must not ---

# 不得少于 limits a duty, and 不得不 is one.
never:
  example: 不得
  pattern: |
    (?:不得|不准(?!确)|不许|不应当?+|不允许|切勿|不可(?![抗避控预移逆或能]))
    (?![不已]|[少晚迟低高多早小大长短]于|超过|超出\d)
negation_before:
  example: 不得
  pattern: (?:不得|不准|不许|不应当?|不允许|不可|切勿|严禁|禁止)[ ]*\Z
forbidding_before:
  example: 不得在汛期
  pattern: <never>(?:以|在|于|对|向|因|擅自|随意|再)<in_clause>{0,15}$
forbidding_action:
  example: 未经批准不得撤离
  pattern: (?:<opening>|(?:对|未|非经|任何)[^（(“]{1,30}?)<never>
ban:
  example: 严禁
  pattern: (?:一律|坚决|严格)?(?:(?P<strict>严禁)|禁止)
ban_on_others:
  example: 无关车辆通行
  pattern: |
    [或和、]|(?!组织|安排|使用|驾驶|乘坐|擅自|[向对用将]).{0,10}?(?:车辆?|船[只舶]?|航空器|人员|行人|游客|群众|居民|学生|个人)
anyone:
  example: 任何单位
  pattern: 任何|个人|公民|公众|居民
misdeed:
  example: 擅自
  pattern: 擅自|擅离|私自|违[规章反法]|[迟瞒谎漏虚]报|挪用|截留|脱岗|泄露

# --- From one action to the next ---

close_joint:
  example: 或者
  pattern: \s*+(?:、|或者?|和|及|以及)\s*
joint:
  example: ，并
  pattern: \s*+<comma>?\s*+(?:、|或者?|并且?|和|及|以及|同时|再|也)?(?:同时|视情)?\s*
attendant_duty:
  example: ，并及时补报
  pattern: |
    \s*+<comma>?\s*+(?:(?:并|同时).*(?:报告|[上补通续]报|报送|通知|抄[送报]|备案|说明|及时|立即|做好)
    |并且?(?:同时)?报|随后|事后)
precondition_before:
  example: 经指挥长
  pattern: (?:经(?![济营费信])|(?<=可)在|(?<=可以)在)<in_clause>{0,30}$
approval:
  example: 报经省政府批准
  pattern: (?:报?经.{1,30}?)?(?:批准|同意|审[批核定查]|核准|授权|研究|评估|确认|核实)++后?

# --- Lists ---

colon:
  example: ：
  pattern: '[：:]'
following:
  example: 采取下列措施
  pattern: (?:(?!<must>).){0,30}?(?:下列|以下|如下|下述)<in_clause>*$|$
allowing_lead_in:
  example: 可以采取下列措施
  pattern: <may>(?:<following>|采取的?.{0,4}措施(?:有|包括)?$)
forbidding_lead_in:
  example: 不得有下列行为
  pattern: (?:<never>|严禁|禁止)(?:<in_clause>{0,12}(?:下列|以下|如下)<in_clause>*)?$
at_once_lead_in:
  example: 立即采取以下措施
  pattern: <at_once>(?:<in_clause>{0,12}(?:下列|以下|如下)<in_clause>*)?$
telling_lead_in:
  example: 可以采取下列措施
  pattern: <allowing_lead_in>|<forbidding_lead_in>|<at_once_lead_in>|<must><following>
arabic:
  example: 12
  pattern: \d{1,2}
chinese:
  example: 十二
  pattern: '[一二三四五六七八九十]{1,3}'
circled:
  example: ②
  pattern: '[①-⑳]'
item:
  example: （二）
  pattern: '[（(](?:<arabic>|<chinese>)[）)]|<arabic>[.．、）)](?!\d)|<chinese>[、是]|<circled>'
plain_list_end:
  example: 。
  pattern: 。|[^；;\s][ ]*+\n|\Z

# --- At once ---

at_once:
  example: 立即
  pattern: (?<!不能)(?<!无法)(?<!难以)(?<!未能)(?<![未不建成设])(?:立\s?即|立刻|即刻|马上|第一时间)(?!..的)
at_once_before:
  example: 立即由省防办
  pattern: <at_once>(?:内|由<in_clause>{1,20})?$
ordering:
  example: 督促
  pattern: 督促|责成|责令|指导|通知|提醒|建议|^要求|命令|指令|指示

# --- Directed bodies ---

directing_verb:
  example: 组织
  pattern: |
    (?:(?<!社会)(?<!基层)(?<!民兵)(?<!其他)(?<!自治)(?<!服务)(?<!慈善)(?<!红十字)(?<!查)组织(?!指挥[机体])
    |(?<!综合)协调|指导|督促|督导|(?<![总副旱汛急防场])指挥|责成|责令|调派|调配|(?<!提出)(?<!申请)(?<!请求)调动|调集|调度|抽调|派出|派遣|指派|选派|增派
    |动员|召集|指令|命令|(?:^|(?<=统筹)|(?<=及时)|(?<=立即))(?:要求|安排))
    (?![长员权]|部(?![队门])|机[构制关]|中心|小?组(?!织)|体系|系统|平台|所(?![属辖有管])|单位)
directing:
  example: 组织、指导和督促
  pattern: |
    <directing_verb>(?:[、和并或]?(?:<directing_verb>|监督|检查|引导|支持|帮助|沟通|联系|指定))*+\s*
    (?:\w{1,20}?带[队领]的)?
# No name holds one of these.
after_names:
  example: 开展
  pattern: |
    <directing_verb>|做好|开展|进行|参[加与]|加[强密大]|落实|采取|实施|赶?[赴往]|前往|投入|提供|召开|制[定订]|修订|编制
    |完[成善]|建立|组[成建]|成立|启动|及时|立即|迅速|尽快|全力|积极|共同|提前|按|根据|依[法据]|协助|配合|支援|帮助
    |转移|撤离|疏散|关闭|停止|暂停|发布|修复|恢复|履行|执行|承担|深入|进[入驻]|强化|密切|切实|继续|认真|严格|抓[好紧]
    |做出|作出|解决|保证|确保|上报|报[告送]|带[队领]?(?=[队领工])|率|（(?:含|包括)|请求|针对|实行|优化|快速|更新|转发|负责(?!人|同志)|第一时间|(?<!应)对(?!口)|[向将为在到从把]|受[到困威]
    |(?<![影响区地])的
listed:
  example: 水利等部门和
  pattern: |
    \s*+(?:各(?![方级地区县市镇乡省]))?(?P<name>(?:（[^（）]{1,20}）|[^（）])+?)(?:(?!<between_names>)\s)*+
    (?:(?P<closer>等\w{0,6}?(?:部门|单位|机构|力量|队伍|企业)(?:[和及、]单位)?)(?:(?=[、和及与])|.*$)
    |等.*$|$|(?=<between_names>))
    (?P<joint>、|以及|及其?|[和与]|或者?|[ ])?
# 市、县民政部门 and 住房和城乡建设厅 stay whole.
between_names:
  example: 部门和
  pattern: |
    (?<![省市县乡])、|(?<=[省市县乡])、(?![市州县区乡镇村])|以及|(?<=[门位府厅局军兵伍])[ ](?![和及与等、])|(?<=部队)[ ]
    |(?:(?<=[门位府厅局委办部指队伍构组家量员区司心会校院军警兵方人织关者体）])|(?<=企业|工程)|(?<=<goods>))[和及与或]
body:
  example: 专业救援队伍
  pattern: |
    (?:..(?:部门|单位|机构|机关|组织|力量|中心|[厅局委办部站台所院处司])|.(?:[队组]|队伍|专班|政府|公司|集团|[协工]会|员会|防[指总办])
    |^(?:部门|单位|部队|队伍|高校)|政府|党委|企业|学校|幼儿园|医院|专家|解放军|武警|民兵|军区|志愿者|红十字会|办公室|负责人|负责同志|责任人|经营者|管理者|媒体
    |(?:专业|技术|工作|医[务护疗]|救援|抢[险修]|值班|应急|管理|执法)人员|(?:信息|联络|管制)员|警力
    |^(?:各地|地方|属地|乡镇|街道|各[区县市镇])|(?:有关|相关|受灾)(?:地区|地市|市县|[区县]))
    (?:（[^（）]*）)?$
no_body:
  example: 群众
  pattern: |
    群众|公众|居民|个人|公民|(?:[全内外局]部|场所|住所|平台|[举承督查主]办|[布大格]局|[车电泵油]站|机组|班组|重组|排队|[低洼险]处)$
    |^[、或和及与由并]|^(?:[有相]关)?(?:人员|力量)$|^(?:抢救|营救|搜救|安置|救治|保护|排查|调[拨运用配]|清理|[修加][建固订]|建设|协同|处理|筹)(?!.?[队组力人]|单位|部门)
goods:
  example: 物资
  pattern: 物资|装备|设备|(?<!自然)(?<!国土)(?<!人力)资源|资金|车辆|机械|器材|物力|人力|船只|飞机
thing:
  example: 抢险物资
  pattern: (?:<goods>|^人员|^力量)$
# The 水利 and 气象 before these are fields of knowledge.
fields_of_experts:
  example: 水利、气象等方面专家
  pattern: .*等(?:[有相]关)?(?:方面|领域|行业|专业)(?=专家)
# Work that a body is set to, in words that are also found within names.
work:
  example: 会商
  pattern: |
    会商|研[判究]|评估|分析|抢[险修救护通]|救[援灾治助]|巡[查逻]|排查|检查|调[查拨运配用]|核[查实定]|处[置理]|监测|保障|防[范御]
    |联动|报道|解读|统计|安置|清[理除]|加固|值守|待命|集结|自救|应对|整改|生产|运[送输]|发放|协同|联合|紧急|现场|有序|科学|妥善|定期|停[课工产运业]
