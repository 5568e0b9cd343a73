<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>designer</name>
    <message>
      <source> and </source>
      <translation> 且 </translation>
    </message>
    <message>
      <source> or </source>
      <translation> 或 </translation>
    </message>
    <message>
      <source>&amp;Arrange</source>
      <translation>排列(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Cloud</source>
      <translation>云(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Look in:</source>
      <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
      <source>&amp;Template</source>
      <translation>模板(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>(not set)</source>
      <translation>（未设置）</translation>
    </message>
    <message>
      <source>(set to empty text)</source>
      <translation>（已设为空文本）</translation>
    </message>
    <message>
      <source>(set to null)</source>
      <translation>（已设为 null）</translation>
    </message>
    <message>
      <source>, </source>
      <translation>，</translation>
    </message>
    <message>
      <source>, plus </source>
      <translation>，另加</translation>
    </message>
    <message>
      <source>1 subscriber</source>
      <translation>1 个订阅</translation>
    </message>
    <message>
      <source>: </source>
      <translation>：</translation>
    </message>
    <message>
      <source>; </source>
      <translation>；</translation>
    </message>
    <message>
      <source>&lt;computed from {value}&gt;</source>
      <translation>&lt;由 {value} 计算得出&gt;</translation>
    </message>
    <message>
      <source>&lt;depends on a condition&gt;</source>
      <translation>&lt;取决于条件&gt;</translation>
    </message>
    <message>
      <source>&lt;from the map {name}&gt;</source>
      <translation>&lt;来自映射 {name}&gt;</translation>
    </message>
    <message>
      <source>&lt;input {name}&gt;</source>
      <translation>&lt;输入参数 {name}&gt;</translation>
    </message>
    <message>
      <source>&lt;too large to evaluate&gt;</source>
      <translation>&lt;过大，无法求值&gt;</translation>
    </message>
    <message>
      <source>A % in it does not start a valid verb. Write %% for a percent sign.</source>
      <translation>其中有 % 后面不是有效的格式符。百分号请写作 %%。</translation>
    </message>
    <message>
      <source>A % in it is not followed by two hexadecimal digits.</source>
      <translation>其中有 % 后面没有跟两位十六进制数字。</translation>
    </message>
    <message>
      <source>A .tfvars file has no blocks. Write name = value.</source>
      <translation>.tfvars 文件中不能有块。请写成 name = value。</translation>
    </message>
    <message>
      <source>A CIDR block does not start at its network address.</source>
      <translation>CIDR 网段未从网络地址开始。</translation>
    </message>
    <message>
      <source>A Kubernetes object needs {keys}.</source>
      <translation>Kubernetes 对象必须包含 {keys}。</translation>
    </message>
    <message>
      <source>A Linux image with Cloud-Init ignores {password} when {script} is given. Log in with a key pair, or set the password in {script}.</source>
      <translation>设置了 {script} 时，安装了 Cloud-Init 的 Linux 镜像会忽略 {password}。请使用密钥对登录，或在 {script} 中设置密码。</translation>
    </message>
    <message>
      <source>A `.tfvars` file sets a variable that does not exist.</source>
      <translation>`.tfvars` 文件设置了不存在的变量。</translation>
    </message>
    <message>
      <source>A block has no equals sign, and the name of an argument is one word.</source>
      <translation>块不带等号，而参数名只能是一个词。</translation>
    </message>
    <message>
      <source>A block of type {name} is not allowed here.</source>
      <translation>此处不允许使用 {name} 类型的块。</translation>
    </message>
    <message>
      <source>A block on one line holds at most one argument. Start a new line after its opening brace.</source>
      <translation>单行的块最多只能有一个参数。请在左花括号后换行。</translation>
    </message>
    <message>
      <source>A blueprint is for AOS. Terraform is for RFS, which succeeds AOS, and has far more services.</source>
      <translation>AOS 模板用于 AOS。Terraform 用于接替 AOS 的 RFS，支持的服务多得多。</translation>
    </message>
    <message>
      <source>A blueprint is judged as RFS would judge its Terraform export.</source>
      <translation>蓝图的变更按 RFS 对其 Terraform 导出结果的处理方式判断。</translation>
    </message>
    <message>
      <source>A blueprint must be a map of sections, such as node_templates.</source>
      <translation>模板必须是由 node_templates 等段组成的字典。</translation>
    </message>
    <message>
      <source>A busy stack shows no outputs.</source>
      <translation>资源栈忙碌时不显示输出参数。</translation>
    </message>
    <message>
      <source>A call names a function that does not exist.</source>
      <translation>调用的函数不存在。</translation>
    </message>
    <message>
      <source>A closing brace is expected here. If this is not Terraform's own code, double the $ or % sign.</source>
      <translation>此处应有右花括号。如果这不是 Terraform 自身的代码，请把 $ 或 % 写两次。</translation>
    </message>
    <message>
      <source>A colon is not expected here. Check the indentation, or put the text in quotes.</source>
      <translation>此处不应出现冒号。请检查缩进，或给文本加上引号。</translation>
    </message>
    <message>
      <source>A comma or a closing bracket is missing, in the brackets opened on line {line}.</source>
      <translation>从第 {line} 行开始的括号中缺少逗号或右括号。</translation>
    </message>
    <message>
      <source>A comma or a line break is missing before this.</source>
      <translation>此处之前缺少逗号或换行。</translation>
    </message>
    <message>
      <source>A condition cannot use {name}. Compare inputs and literal values.</source>
      <translation>条件中不能使用 {name}。只能比较输入参数和字面值。</translation>
    </message>
    <message>
      <source>A condition is false whatever the inputs are.</source>
      <translation>无论输入参数取何值，条件都为假。</translation>
    </message>
    <message>
      <source>A condition is used but not defined.</source>
      <translation>使用了未定义的条件。</translation>
    </message>
    <message>
      <source>A condition must be a call of cond_eq, cond_not, cond_and, cond_or or cond_if.</source>
      <translation>条件必须是 cond_eq、cond_not、cond_and、cond_or 或 cond_if 函数调用。</translation>
    </message>
    <message>
      <source>A data source reads what exists already, and creates nothing.</source>
      <translation>数据源只读取已有的内容，不创建任何资源。</translation>
    </message>
    <message>
      <source>A database has no backup policy, or its backups are off.</source>
      <translation>数据库未设置备份策略，或已关闭备份。</translation>
    </message>
    <message>
      <source>A database, a cache, SSH or RDP is reachable from the internet.</source>
      <translation>数据库、缓存、SSH 或 RDP 可从互联网访问。</translation>
    </message>
    <message>
      <source>A deployment cannot be cancelled.</source>
      <translation>部署开始后无法取消。</translation>
    </message>
    <message>
      <source>A directive starts with if, else, endif, for or endfor. For plain text, double the % sign.</source>
      <translation>指令须以 if、else、endif、for 或 endfor 开头。如果是纯文本，请把 % 写两次。</translation>
    </message>
    <message>
      <source>A file of variables is for Terraform. Give a blueprint its inputs with --input.</source>
      <translation>变量文件仅适用于 Terraform。请用 --input 为 AOS 模板提供输入参数。</translation>
    </message>
    <message>
      <source>A file pattern has more than 1,000 characters or alternatives, which is the limit.</source>
      <translation>文件匹配模式的字符数或备选项数超过了 1,000 的上限。</translation>
    </message>
    <message>
      <source>A function call is not allowed here.</source>
      <translation>此处不允许调用函数。</translation>
    </message>
    <message>
      <source>A function call must be a map with one key. Move the keys next to {name} out.</source>
      <translation>函数调用必须是只有一个键的字典。请移走与 {name} 同级的键。</translation>
    </message>
    <message>
      <source>A function has the wrong number or kind of arguments.</source>
      <translation>函数的参数个数或类型有误。</translation>
    </message>
    <message>
      <source>A function is used where AOS does not evaluate it.</source>
      <translation>在 AOS 不会求值的位置使用了函数。</translation>
    </message>
    <message>
      <source>A function names a file outside the project, which is not read.</source>
      <translation>函数指定了项目之外的文件，该文件不会被读取。</translation>
    </message>
    <message>
      <source>A gateway or a fixed address is not within its subnet.</source>
      <translation>网关或固定 IP 地址不在所属子网内。</translation>
    </message>
    <message>
      <source>A git revision</source>
      <translation>git 版本</translation>
    </message>
    <message>
      <source>A health check cannot reach a member.</source>
      <translation>健康检查无法访问某台后端云服务器。</translation>
    </message>
    <message>
      <source>A heredoc starts with &lt;&lt;, a marker such as EOT, and a line break right after it.</source>
      <translation>heredoc 以 &lt;&lt; 和 EOT 之类的标记开头，且标记之后须立即换行。</translation>
    </message>
    <message>
      <source>A key in double quotes is expected here.</source>
      <translation>此处应有用双引号括起的键。</translation>
    </message>
    <message>
      <source>A key must be text. If this is a value, put it in quotes.</source>
      <translation>键必须是文本。如果这是一个值，请加上引号。</translation>
    </message>
    <message>
      <source>A key that the language requires, such as an output's `value`, is missing.</source>
      <translation>缺少语言要求的键，例如输出的 `value`。</translation>
    </message>
    <message>
      <source>A line break is expected here, after the closing brace of a block.</source>
      <translation>此处应在块的右花括号后换行。</translation>
    </message>
    <message>
      <source>A list has no attribute {name}. Choose an item with [0], or all items with [*].</source>
      <translation>列表没有属性 {name}。请用 [0] 选择一个元素，或用 [*] 选择全部元素。</translation>
    </message>
    <message>
      <source>A listener has no pool, or its pools have no members.</source>
      <translation>监听器没有后端云服务器组，或组中没有后端云服务器。</translation>
    </message>
    <message>
      <source>A load balancer admits every address. Limit that in the form of its listener.</source>
      <translation>负载均衡器允许所有地址访问。请在其监听器的表单中加以限制。</translation>
    </message>
    <message>
      <source>A load balancer admits its whole VPC. To give it members, start the arrow there.</source>
      <translation>负载均衡器允许整个 VPC 访问。要添加后端服务器，请从它开始画箭头。</translation>
    </message>
    <message>
      <source>A load balancer cannot reach one of its members.</source>
      <translation>负载均衡器无法访问某台后端云服务器。</translation>
    </message>
    <message>
      <source>A load balancer needs {names}, so that stays.</source>
      <translation>负载均衡器需要 {names}，因此将其保留。</translation>
    </message>
    <message>
      <source>A local module has no version. Remove it.</source>
      <translation>本地模块不能指定 version。请将其删除。</translation>
    </message>
    <message>
      <source>A local module's folder has no Terraform files.</source>
      <translation>本地模块的文件夹中没有 Terraform 文件。</translation>
    </message>
    <message>
      <source>A lower bound, such as the first port, is above its upper bound.</source>
      <translation>下限（如起始端口）大于上限。</translation>
    </message>
    <message>
      <source>A map or a set of strings. One instance is created for each key.</source>
      <translation>映射或字符串集合。每个键创建一个实例。</translation>
    </message>
    <message>
      <source>A mapping does not have a row or key that is read, or that an input can select.</source>
      <translation>映射缺少被读取的行或键，或缺少输入参数可能选中的行或键。</translation>
    </message>
    <message>
      <source>A mapping holds only plain values. Type one.</source>
      <translation>映射只能包含普通值。请输入普通值。</translation>
    </message>
    <message>
      <source>A mapping value must be a string or a number.</source>
      <translation>映射的值必须是字符串或数字。</translation>
    </message>
    <message>
      <source>A member must be in the subnet of its load balancer.</source>
      <translation>后端服务器必须与其负载均衡器在同一子网。</translation>
    </message>
    <message>
      <source>A module cannot refer to its own outputs. Put the value in a local.</source>
      <translation>模块不能引用自己的输出。请将该值放入本地值（locals）。</translation>
    </message>
    <message>
      <source>A module has only one {name} block, and there is one in {file}. Merge them.</source>
      <translation>一个模块只能有一个 {name} 块，而 {file} 中已有一个。请将它们合并。</translation>
    </message>
    <message>
      <source>A month counts as 730 hours. RFS rounds each price up to two decimals, so the total may be too high.</source>
      <translation>每月按 730 小时计。RFS 将每项价格向上取整到两位小数，因此总额可能偏高。</translation>
    </message>
    <message>
      <source>A name does not follow the documented naming rule. Some of the vendor's own names do not either.</source>
      <translation>名称不符合文档中的命名规则。部分官方名称也不符合该规则。</translation>
    </message>
    <message>
      <source>A name has the prefix of the other dialect.</source>
      <translation>名称使用了另一模板版本的前缀。</translation>
    </message>
    <message>
      <source>A name is expected here.</source>
      <translation>此处应有名称。</translation>
    </message>
    <message>
      <source>A name is required. Choose what this refers to.</source>
      <translation>名称为必填项。请选择要引用的对象。</translation>
    </message>
    <message>
      <source>A name must be one line of text, with no leading or trailing space.</source>
      <translation>名称必须是单行文本，且首尾不能有空格。</translation>
    </message>
    <message>
      <source>A name must start with a letter or _, and contain only letters, digits, _ and -.</source>
      <translation>名称必须以字母或 _ 开头，且只能包含字母、数字、_ 和 -。</translation>
    </message>
    <message>
      <source>A name or a key is defined twice.</source>
      <translation>名称或键重复定义。</translation>
    </message>
    <message>
      <source>A name starts with a Latin or Chinese letter, and has up to 128 letters, digits, _ and -.</source>
      <translation>名称须以英文字母或汉字开头，其后还可使用数字、_ 和 -，最多 128 个字符。</translation>
    </message>
    <message>
      <source>A name starts with a letter or an underscore, and has only those, digits and hyphens.</source>
      <translation>名称须以字母或下划线开头，且只能包含字母、下划线、数字和连字符。</translation>
    </message>
    <message>
      <source>A name, address, disk or path that must be unique is used twice.</source>
      <translation>必须唯一的名称、地址、磁盘或路径被重复使用。</translation>
    </message>
    <message>
      <source>A number has more than 1,200 digits, which is the limit.</source>
      <translation>数字的位数超过了 1,200 位的上限。</translation>
    </message>
    <message>
      <source>A password input has a default.</source>
      <translation>密码类型的输入参数设置了默认值。</translation>
    </message>
    <message>
      <source>A password or another secret is stored in the file.</source>
      <translation>密码或其他敏感信息以明文保存在文件中。</translation>
    </message>
    <message>
      <source>A password that must come from an input does not.</source>
      <translation>必须由输入参数提供的密码未使用输入参数。</translation>
    </message>
    <message>
      <source>A pool's protocol cannot be used with its listener's.</source>
      <translation>后端云服务器组的协议不能与其监听器的协议搭配使用。</translation>
    </message>
    <message>
      <source>A precondition or a postcondition is false.</source>
      <translation>前置条件或后置条件不成立。</translation>
    </message>
    <message>
      <source>A private CCE cluster with a node pool and a NAT gateway</source>
      <translation>带节点池和 NAT 网关的私网 CCE 集群</translation>
    </message>
    <message>
      <source>A project's id has only letters and digits. Copy it from My Credentials in the console.</source>
      <translation>项目 ID 只包含字母和数字。请从控制台的“我的凭证”中复制。</translation>
    </message>
    <message>
      <source>A property refers to an element, but there is no requirement on that element.</source>
      <translation>属性引用了某个元素，但缺少指向该元素的依赖项。</translation>
    </message>
    <message>
      <source>A provider block with for_each needs an alias.</source>
      <translation>带有 for_each 的 provider 块需要 alias。</translation>
    </message>
    <message>
      <source>A provider does not have the source that RFS requires.</source>
      <translation>Provider 的 source 不符合 RFS 的要求。</translation>
    </message>
    <message>
      <source>A provider's name has only lower-case letters, digits and -.</source>
      <translation>Provider 名称只能包含小写字母、数字和 -。</translation>
    </message>
    <message>
      <source>A provider's source has the form [host/]namespace/name.</source>
      <translation>Provider 的 source 格式应为 [host/]namespace/name。</translation>
    </message>
    <message>
      <source>A provisioner that runs at destroy can refer only to self, count.index and each.key.</source>
      <translation>销毁时运行的 provisioner 只能引用 self、count.index 和 each.key。</translation>
    </message>
    <message>
      <source>A range has more than 1,024 numbers, which is Terraform's limit.</source>
      <translation>range 生成的数字超过了 Terraform 的 1,024 个上限。</translation>
    </message>
    <message>
      <source>A range must have its lower port first.</source>
      <translation>端口范围中较小的端口必须在前。</translation>
    </message>
    <message>
      <source>A reference is not allowed here. Put text in double quotes.</source>
      <translation>此处不允许使用引用。文本请加上双引号。</translation>
    </message>
    <message>
      <source>A reference is to an element of the wrong type.</source>
      <translation>引用的元素类型不正确。</translation>
    </message>
    <message>
      <source>A reference names an element that does not exist.</source>
      <translation>引用的元素不存在。</translation>
    </message>
    <message>
      <source>A reference names an input that does not exist.</source>
      <translation>引用的输入参数不存在。</translation>
    </message>
    <message>
      <source>A reference reads an attribute that the type does not have.</source>
      <translation>引用读取了该类型没有的属性。</translation>
    </message>
    <message>
      <source>A regular expression is too slow to match, so its result is unknown.</source>
      <translation>正则表达式匹配过慢，因此结果未知。</translation>
    </message>
    <message>
      <source>A removed block covers all instances. Remove the index.</source>
      <translation>removed 块作用于所有实例。请删除索引。</translation>
    </message>
    <message>
      <source>A removed block takes it out of the state. It stays in the cloud.</source>
      <translation>removed 块将其移出状态文件，云上的资源仍会保留。</translation>
    </message>
    <message>
      <source>A required property has no value.</source>
      <translation>必填属性未设置。</translation>
    </message>
    <message>
      <source>A requirement must have the form `- NAME: {node: ELEMENT}`, with node indented under its name.</source>
      <translation>依赖项的格式必须为 `- NAME: {node: ELEMENT}`，且 node 缩进在依赖项名称之下。</translation>
    </message>
    <message>
      <source>A row may open connections to a column on these ports. An empty cell means that the design allows none. A question mark means that it depends on something that the template does not determine.</source>
      <translation>每行可通过所列端口向各列发起连接。空白单元格表示设计未放通。问号表示取决于模板未确定的内容。</translation>
    </message>
    <message>
      <source>A row's numbers are for all its machines, with their standbys and attached disks. A question mark is a number that the template does not determine.</source>
      <translation>每行的数字是该行所有机器的合计，含备机和挂载的磁盘。问号表示模板未确定的数字。</translation>
    </message>
    <message>
      <source>A rule for {group} would admit {others} too.</source>
      <translation>以 {group} 为来源的规则也会放通 {others}。</translation>
    </message>
    <message>
      <source>A rule in {group} would open {others} too.</source>
      <translation>在 {group} 中添加规则也会开放 {others}。</translation>
    </message>
    <message>
      <source>A second availability zone</source>
      <translation>第二个可用区</translation>
    </message>
    <message>
      <source>A second zone, for the standby</source>
      <translation>备节点所在的另一个可用区</translation>
    </message>
    <message>
      <source>A secret cannot vary by environment: the table would store it. Make it an input instead.</source>
      <translation>敏感信息不能按环境区分，否则会存入表中。请改用输入参数。</translation>
    </message>
    <message>
      <source>A secret input is used in a ConfigMap or in a function's environment.</source>
      <translation>ConfigMap 或函数的环境变量中使用了含敏感信息的输入参数。</translation>
    </message>
    <message>
      <source>A section, a block or a key is not one that the language allows there.</source>
      <translation>语言不允许在该位置使用此段、块或键。</translation>
    </message>
    <message>
      <source>A section, a block or an entry does not have the form that the language requires.</source>
      <translation>段、块或条目的形式不符合语言的要求。</translation>
    </message>
    <message>
      <source>A sensitive value is used in `for_each`, or in an output that is not sensitive.</source>
      <translation>`for_each` 或未标记为敏感的输出中使用了敏感值。</translation>
    </message>
    <message>
      <source>A server group, a cluster or its VPC exceeds its capacity.</source>
      <translation>云服务器组、集群或其 VPC 超出了容量上限。</translation>
    </message>
    <message>
      <source>A server has a password and user data, so Cloud-Init does not set the password.</source>
      <translation>云服务器同时设置了密码和用户数据，Cloud-Init 不会设置该密码。</translation>
    </message>
    <message>
      <source>A server has no key pair and no password.</source>
      <translation>服务器既没有密钥对，也没有密码。</translation>
    </message>
    <message>
      <source>A server's start-up script downloads, but it cannot reach the internet.</source>
      <translation>服务器的启动脚本需要下载，但它无法访问互联网。</translation>
    </message>
    <message>
      <source>A set has no order, so it cannot be indexed. Convert it with tolist().</source>
      <translation>集合没有顺序，不能按索引取值。请用 tolist() 转换。</translation>
    </message>
    <message>
      <source>A standby is a setting of its primary. Change that in Properties, or delete the primary.</source>
      <translation>备节点是主节点的一项设置。请在“属性”中修改该设置，或删除主节点。</translation>
    </message>
    <message>
      <source>A standby is in its primary's availability zone.</source>
      <translation>备机与主机位于同一可用区。</translation>
    </message>
    <message>
      <source>A standby needs another flavor, and that of {name} is not a plain one. Use the form.</source>
      <translation>备节点需要另一种规格，而 {name} 的规格不是普通值。请使用表单。</translation>
    </message>
    <message>
      <source>A standby stays in its primary's subnet.</source>
      <translation>备节点只能留在主节点所在的子网。</translation>
    </message>
    <message>
      <source>A stem may contain only a-z, 0-9 and -.</source>
      <translation>stem 只能包含 a-z、0-9 和 -。</translation>
    </message>
    <message>
      <source>A string goes in double quotes ("). Replace this quote.</source>
      <translation>字符串须使用双引号（"）。请替换此引号。</translation>
    </message>
    <message>
      <source>A subnet has too few addresses for what is in it.</source>
      <translation>子网的地址不足以容纳其中的资源。</translation>
    </message>
    <message>
      <source>A subnet's CIDR block is not within its VPC's.</source>
      <translation>子网网段不在所属 VPC 的网段内。</translation>
    </message>
    <message>
      <source>A subnet's network ID is used instead of its IPv4 (Neutron) subnet ID, or the reverse.</source>
      <translation>混用了子网的网络 ID 和 IPv4（Neutron）子网 ID。</translation>
    </message>
    <message>
      <source>A target must be the name of an element.</source>
      <translation>作用对象必须是元素名称。</translation>
    </message>
    <message>
      <source>A template needs a folder of its own.</source>
      <translation>每个模板需要单独的文件夹。</translation>
    </message>
    <message>
      <source>A text template is given a variable that it never uses.</source>
      <translation>传给文本模板的变量从未被使用。</translation>
    </message>
    <message>
      <source>A type is written without quotes, such as string or list(string).</source>
      <translation>类型不加引号，例如 string 或 list(string)。</translation>
    </message>
    <message>
      <source>A value cannot be converted to its property's type.</source>
      <translation>值无法转换为属性的类型。</translation>
    </message>
    <message>
      <source>A value cannot go on in the next line, unless all of it is in parentheses.</source>
      <translation>值不能延续到下一行，除非整个值都在圆括号中。</translation>
    </message>
    <message>
      <source>A value from a mapping</source>
      <translation>映射中的值</translation>
    </message>
    <message>
      <source>A value has more than a million parts or 10 MB of text, which is the limit.</source>
      <translation>单个值的大小超过上限（100 万个组成部分或 10 MB 文本）。</translation>
    </message>
    <message>
      <source>A value in a `.tfvars` file does not match its variable's type or validation.</source>
      <translation>`.tfvars` 文件中的值不符合其变量的类型或校验规则。</translation>
    </message>
    <message>
      <source>A value is expected here.</source>
      <translation>此处应有一个值。</translation>
    </message>
    <message>
      <source>A value is missing at the end of this line. To span lines, put it in parentheses.</source>
      <translation>此行末尾缺少值。如需跨行，请把值放在圆括号中。</translation>
    </message>
    <message>
      <source>A value is nested more than {limit} levels deep, which is the limit.</source>
      <translation>值的嵌套深度超过上限（{limit} 层）。</translation>
    </message>
    <message>
      <source>A value is required.</source>
      <translation>此值为必填项。</translation>
    </message>
    <message>
      <source>A value is still the placeholder `unset`.</source>
      <translation>值仍为占位符 `unset`。</translation>
    </message>
    <message>
      <source>A value of type {expected} is required, but this one has type {found}.</source>
      <translation>需要 {expected} 类型的值，但此值的类型为 {found}。</translation>
    </message>
    <message>
      <source>A value of type {expected} is required, but this one is null.</source>
      <translation>需要 {expected} 类型的值，但此值为 null。</translation>
    </message>
    <message>
      <source>A value of type {type} cannot be indexed.</source>
      <translation>{type} 类型的值不能按索引取值。</translation>
    </message>
    <message>
      <source>A value of type {type} cannot be iterated over. Use a list, a set or a map.</source>
      <translation>{type} 类型的值不能遍历。请使用列表、集合或映射。</translation>
    </message>
    <message>
      <source>A value or a closing bracket is missing here.</source>
      <translation>此处缺少值或右括号。</translation>
    </message>
    <message>
      <source>A value or a template is nested too deeply.</source>
      <translation>值或模板的嵌套层级过深。</translation>
    </message>
    <message>
      <source>A value that starts with * or &amp; must be in quotes.</source>
      <translation>以 * 或 &amp; 开头的值必须加引号。</translation>
    </message>
    <message>
      <source>A value that starts with this character must be in quotes.</source>
      <translation>以此字符开头的值必须加引号。</translation>
    </message>
    <message>
      <source>A value violates its property's constraints. It may come from an input or an expression.</source>
      <translation>值不满足属性的约束。该值可能来自输入参数或表达式。</translation>
    </message>
    <message>
      <source>A zip cannot have a backslash in a name. Rename {name}.</source>
      <translation>zip 中的名称不能包含反斜杠。请重命名 {name}。</translation>
    </message>
    <message>
      <source>A {block} block says that {name} is gone. Choose another name, or remove that block.</source>
      <translation>有 {block} 块声明 {name} 已不存在。请换一个名称，或删除该块。</translation>
    </message>
    <message>
      <source>AOS Designer closed with unsaved changes. Recover them?</source>
      <translation>AOS Designer 上次退出时有未保存的更改。是否恢复？</translation>
    </message>
    <message>
      <source>AOS allows at most {most} entries under {section}, but there are {count}.</source>
      <translation>AOS 在 {section} 下最多允许 {most} 个条目，当前有 {count} 个。</translation>
    </message>
    <message>
      <source>AOS blueprint</source>
      <translation>AOS 模板</translation>
    </message>
    <message>
      <source>AOS does not define this key.</source>
      <translation>AOS 未定义此键。</translation>
    </message>
    <message>
      <source>AOS does not define this section.</source>
      <translation>AOS 未定义此段。</translation>
    </message>
    <message>
      <source>AOS does not support YAML tags. Remove the tag, or put the value in quotes.</source>
      <translation>AOS 不支持 YAML 标签。请删除标签，或给值加上引号。</translation>
    </message>
    <message>
      <source>AOS only</source>
      <translation>仅 AOS</translation>
    </message>
    <message>
      <source>About</source>
      <translation>关于</translation>
    </message>
    <message>
      <source>Access key</source>
      <translation>访问密钥 ID（AK）</translation>
    </message>
    <message>
      <source>Across properties and elements</source>
      <translation>跨属性与跨元素</translation>
    </message>
    <message>
      <source>Action</source>
      <translation>策略</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Add a column</source>
      <translation>添加列</translation>
    </message>
    <message>
      <source>Add a key pair</source>
      <translation>添加密钥对</translation>
    </message>
    <message>
      <source>Add a listener, a pool and a member</source>
      <translation>添加监听器、后端服务器组和后端服务器</translation>
    </message>
    <message>
      <source>Add a note</source>
      <translation>添加备注</translation>
    </message>
    <message>
      <source>Add a note…</source>
      <translation>添加备注…</translation>
    </message>
    <message>
      <source>Add a plain dependency</source>
      <translation>添加普通依赖</translation>
    </message>
    <message>
      <source>Add a property</source>
      <translation>添加属性</translation>
    </message>
    <message>
      <source>Add a route from the subnet {subnet} to its NAT gateway.</source>
      <translation>请添加从子网 {subnet} 到其 NAT 网关的路由。</translation>
    </message>
    <message>
      <source>Add a row</source>
      <translation>添加行</translation>
    </message>
    <message>
      <source>Add a row first.</source>
      <translation>请先添加一行。</translation>
    </message>
    <message>
      <source>Add a rule</source>
      <translation>添加规则</translation>
    </message>
    <message>
      <source>Add an argument</source>
      <translation>添加参数</translation>
    </message>
    <message>
      <source>Add an element</source>
      <translation>添加元素</translation>
    </message>
    <message>
      <source>Add an element…</source>
      <translation>添加元素…</translation>
    </message>
    <message>
      <source>Add an environment</source>
      <translation>添加环境</translation>
    </message>
    <message>
      <source>Add an item</source>
      <translation>添加项</translation>
    </message>
    <message>
      <source>Add an outbound rule for {traffic} to the network ACL {acl}.</source>
      <translation>请在网络 ACL {acl} 中添加放通 {traffic} 的出方向规则。</translation>
    </message>
    <message>
      <source>Add an outbound rule for {traffic} to the security group {group}.</source>
      <translation>请在安全组 {group} 中添加放通 {traffic} 的出方向规则。</translation>
    </message>
    <message>
      <source>Add it under mappings.</source>
      <translation>请在 mappings 下添加。</translation>
    </message>
    <message>
      <source>Add it, or refer to another element.</source>
      <translation>请添加该元素，或引用其他元素。</translation>
    </message>
    <message>
      <source>Add the requirement</source>
      <translation>添加依赖项</translation>
    </message>
    <message>
      <source>Add {name}</source>
      <translation>添加 {name}</translation>
    </message>
    <message>
      <source>Add {name} to required_providers to use its functions.</source>
      <translation>请将 {name} 添加到 required_providers，才能使用其函数。</translation>
    </message>
    <message>
      <source>Add {name} to {container}</source>
      <translation>向 {container} 添加{name}</translation>
    </message>
    <message>
      <source>Added</source>
      <translation>新增</translation>
    </message>
    <message>
      <source>Added {name} between {source} and {target}.</source>
      <translation>已在 {source} 和 {target} 之间添加 {name}。</translation>
    </message>
    <message>
      <source>Added {name} to the text. A lookup is not drawn.</source>
      <translation>已将 {name} 添加到文本中。仅用于查询的数据源不会绘制。</translation>
    </message>
    <message>
      <source>Address in OBS</source>
      <translation>OBS 地址</translation>
    </message>
    <message>
      <source>Addresses</source>
      <translation>地址数</translation>
    </message>
    <message>
      <source>Advanced</source>
      <translation>高级</translation>
    </message>
    <message>
      <source>Against {baseline}</source>
      <translation>对比：{baseline}</translation>
    </message>
    <message>
      <source>Align</source>
      <translation>对齐</translation>
    </message>
    <message>
      <source>Align bottom</source>
      <translation>底端对齐</translation>
    </message>
    <message>
      <source>Align centres</source>
      <translation>水平居中</translation>
    </message>
    <message>
      <source>Align left</source>
      <translation>左对齐</translation>
    </message>
    <message>
      <source>Align middles</source>
      <translation>垂直居中</translation>
    </message>
    <message>
      <source>Align right</source>
      <translation>右对齐</translation>
    </message>
    <message>
      <source>Align top</source>
      <translation>顶端对齐</translation>
    </message>
    <message>
      <source>All elements must have the same type.</source>
      <translation>所有元素的类型必须相同。</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>All members of a load balancer are in one availability zone.</source>
      <translation>负载均衡器的所有后端云服务器都在同一个可用区。</translation>
    </message>
    <message>
      <source>All members of {balancer} are in one availability zone, {zone}. Spread them over two or more.</source>
      <translation>{balancer} 的所有后端云服务器都在同一个可用区 {zone}。请将它们分布到两个或更多可用区。</translation>
    </message>
    <message>
      <source>All of the lists must have the same length.</source>
      <translation>所有列表的长度必须相同。</translation>
    </message>
    <message>
      <source>All of the values are null or empty.</source>
      <translation>所有值都是 null 或空值。</translation>
    </message>
    <message>
      <source>All of them</source>
      <translation>全部实例</translation>
    </message>
    <message>
      <source>All of {group}</source>
      <translation>{group} 的全部成员</translation>
    </message>
    <message>
      <source>All that the template creates. An indented resource serves the one above it.</source>
      <translation>模板创建的全部资源。缩进的资源从属于其上方的资源。</translation>
    </message>
    <message>
      <source>Allow</source>
      <translation>允许</translation>
    </message>
    <message>
      <source>Allow traffic</source>
      <translation>放通流量</translation>
    </message>
    <message>
      <source>Allow traffic to</source>
      <translation>放通到</translation>
    </message>
    <message>
      <source>Allow traffic to…</source>
      <translation>放通到…</translation>
    </message>
    <message>
      <source>Allow {traffic} from its clients in the network ACL {acl}.</source>
      <translation>请在网络 ACL {acl} 中放通来自其客户端的 {traffic}。</translation>
    </message>
    <message>
      <source>Allow {traffic} from {source} in the network ACL {acl}.</source>
      <translation>请在网络 ACL {acl} 中放通来自 {source} 的 {traffic}。</translation>
    </message>
    <message>
      <source>Allow {traffic} from {source} in {group}</source>
      <translation>在 {group} 中放通来自 {source} 的 {traffic}</translation>
    </message>
    <message>
      <source>Allowed address</source>
      <translation>允许的地址</translation>
    </message>
    <message>
      <source>Allowed by</source>
      <translation>放通依据</translation>
    </message>
    <message>
      <source>Allowed range</source>
      <translation>允许的网段</translation>
    </message>
    <message>
      <source>Allowed traffic</source>
      <translation>放通的流量</translation>
    </message>
    <message>
      <source>Allowed values: {values}</source>
      <translation>允许的值：{values}</translation>
    </message>
    <message>
      <source>Also list the optional properties that are not set.</source>
      <translation>同时列出未设置的可选属性。</translation>
    </message>
    <message>
      <source>An AOS blueprint has no modules.</source>
      <translation>AOS 模板没有模块。</translation>
    </message>
    <message>
      <source>An IPv4 rule or address group has an IPv6 address, or the reverse.</source>
      <translation>IPv4 规则或地址组中含有 IPv6 地址，或者相反。</translation>
    </message>
    <message>
      <source>An advanced input needs a default. Add one.</source>
      <translation>高级输入参数必须有默认值。请添加默认值。</translation>
    </message>
    <message>
      <source>An argument is set with an equals sign. Replace this colon.</source>
      <translation>参数用等号赋值。请替换此冒号。</translation>
    </message>
    <message>
      <source>An argument or a block is expected here.</source>
      <translation>此处应有参数或块。</translation>
    </message>
    <message>
      <source>An argument or a block starts with a name that has no quotes.</source>
      <translation>参数或块须以不带引号的名称开头。</translation>
    </message>
    <message>
      <source>An arrow goes from one load balancer to servers.</source>
      <translation>箭头应从一个负载均衡器指向服务器。</translation>
    </message>
    <message>
      <source>An arrow needs two different ends.</source>
      <translation>箭头的两端不能相同。</translation>
    </message>
    <message>
      <source>An assertion in a `check` block is false.</source>
      <translation>`check` 块中的断言不成立。</translation>
    </message>
    <message>
      <source>An attribute of another element</source>
      <translation>其他元素的输出属性</translation>
    </message>
    <message>
      <source>An earlier file</source>
      <translation>早先的文件</translation>
    </message>
    <message>
      <source>An element cannot be dragged to another module. Use Make a module, or edit the text.</source>
      <translation>不能将元素拖到其他模块。请使用“创建模块”，或编辑文本。</translation>
    </message>
    <message>
      <source>An element cannot be linked to itself.</source>
      <translation>元素不能关联到自身。</translation>
    </message>
    <message>
      <source>An element is put in two containers of one kind, such as two VPCs or two network ACLs.</source>
      <translation>一个元素被放入两个同类容器，例如两个 VPC 或两个网络 ACL。</translation>
    </message>
    <message>
      <source>An element needs another that may not be created.</source>
      <translation>元素依赖的另一元素可能不会被创建。</translation>
    </message>
    <message>
      <source>An element's subnet is in another VPC, or a member is not in its load balancer's subnet.</source>
      <translation>元素的子网属于其他 VPC，或后端云服务器不在负载均衡器的子网内。</translation>
    </message>
    <message>
      <source>An endpoint has only a scheme, a host and a port, such as https://rfs.example.com.</source>
      <translation>终端节点只包含协议、主机和端口，例如 https://rfs.example.com。</translation>
    </message>
    <message>
      <source>An enum needs the constraint valid_values. Add it.</source>
      <translation>enum 类型必须有 valid_values 约束。请添加该约束。</translation>
    </message>
    <message>
      <source>An equals sign is expected here, between a key and its value.</source>
      <translation>此处应有等号，用于分隔键和值。</translation>
    </message>
    <message>
      <source>An equals sign, or the opening brace of a block, is expected here, on this line.</source>
      <translation>此处应有等号或块的左花括号，且须在本行。</translation>
    </message>
    <message>
      <source>An existing key pair to log in with</source>
      <translation>用于登录的已有密钥对</translation>
    </message>
    <message>
      <source>An export cannot overwrite the open template or a package. Choose another name.</source>
      <translation>导出时不能覆盖已打开的模板或模板包。请使用其他文件名。</translation>
    </message>
    <message>
      <source>An expression cannot be evaluated.</source>
      <translation>表达式无法求值。</translation>
    </message>
    <message>
      <source>An expression computes {names}. Should it be replaced?</source>
      <translation>{names} 由表达式计算。是否替换？</translation>
    </message>
    <message>
      <source>An expression gives the whitelist of {name}. Edit it in Properties.</source>
      <translation>{name} 的白名单由表达式给出。请在“属性”中编辑。</translation>
    </message>
    <message>
      <source>An expression gives {name}. Edit it in Properties.</source>
      <translation>{name} 由表达式给出。请在“属性”中编辑。</translation>
    </message>
    <message>
      <source>An ignore comment names a rule that does not exist.</source>
      <translation>ignore 注释中指定的规则不存在。</translation>
    </message>
    <message>
      <source>An import block is allowed only in the root module. Move it there.</source>
      <translation>import 块只能写在根模块中。请将其移到根模块。</translation>
    </message>
    <message>
      <source>An index is out of range, or a key does not exist.</source>
      <translation>索引越界，或键不存在。</translation>
    </message>
    <message>
      <source>An index must not be null.</source>
      <translation>索引不能为 null。</translation>
    </message>
    <message>
      <source>An input's `regex` is too slow to match, so it is not checked.</source>
      <translation>输入参数的 `regex` 匹配耗时过长，因此未检查。</translation>
    </message>
    <message>
      <source>An input's declared type does not match the property that uses it.</source>
      <translation>输入参数声明的类型与使用该参数的属性不匹配。</translation>
    </message>
    <message>
      <source>An input's default does not match its type or constraints.</source>
      <translation>输入参数的默认值不符合其类型或约束。</translation>
    </message>
    <message>
      <source>An input's type or constraints are unknown or malformed.</source>
      <translation>输入参数的类型或约束未知，或格式有误。</translation>
    </message>
    <message>
      <source>An internal error occurred: {name}.</source>
      <translation>发生内部错误：{name}。</translation>
    </message>
    <message>
      <source>An internal error stopped the checks. There may be more problems.</source>
      <translation>内部错误导致检查中止，可能还有其他问题。</translation>
    </message>
    <message>
      <source>An interpolation works only inside a string. Write the expression alone, or add quotes.</source>
      <translation>插值只能用在字符串中。请直接写表达式，或加上引号。</translation>
    </message>
    <message>
      <source>An object in braces is expected here.</source>
      <translation>此处应有用花括号括起的对象。</translation>
    </message>
    <message>
      <source>An output of the root module cannot be ephemeral. Remove this argument.</source>
      <translation>根模块的输出不能是临时值。请删除此参数。</translation>
    </message>
    <message>
      <source>An unofficial designer for AOS blueprints and Terraform on Huawei Cloud, built from the vendor's documents.</source>
      <translation>非官方的华为云 AOS 模板与 Terraform 设计器，依据官方文档开发。</translation>
    </message>
    <message>
      <source>An unquoted value may change its meaning when AOS reads it.</source>
      <translation>未加引号的值被 AOS 读取时，含义可能改变。</translation>
    </message>
    <message>
      <source>Analytics</source>
      <translation>大数据</translation>
    </message>
    <message>
      <source>Another import block has the same target. Remove one.</source>
      <translation>另一个 import 块的目标与此相同。请删除其中一个。</translation>
    </message>
    <message>
      <source>Another program has changed {name}.</source>
      <translation>{name} 已被其他程序更改。</translation>
    </message>
    <message>
      <source>Anyone can write to the bucket.</source>
      <translation>任何人都可以写入该桶。</translation>
    </message>
    <message>
      <source>Anyone can write to this bucket. Name the accounts in Principal, or add a Condition.</source>
      <translation>任何人都可以写入此桶。请在 Principal 中指定账号，或添加 Condition。</translation>
    </message>
    <message>
      <source>Anyone can write to this bucket. Remove the write permission from {name}.</source>
      <translation>任何人都可以写入此桶。请从 {name} 中移除写权限。</translation>
    </message>
    <message>
      <source>Anyone can write to this bucket. Use private or public-read.</source>
      <translation>任何人都可以写入此桶。请使用 private 或 public-read。</translation>
    </message>
    <message>
      <source>Anyone on the internet can reach {host} on {traffic}, by its elastic IP. Unbind that, or admit less.</source>
      <translation>互联网上的任何人都能通过弹性公网 IP 访问 {host} 的 {traffic}。请解绑该 IP，或缩小放通范围。</translation>
    </message>
    <message>
      <source>Anyone on the internet can reach {host} on {traffic}, by the listener {listener}. Give that a whitelist, or use a private load balancer.</source>
      <translation>互联网上的任何人都能通过监听器 {listener} 访问 {host} 的 {traffic}。请为该监听器设置白名单，或改用私网负载均衡器。</translation>
    </message>
    <message>
      <source>Anyone on the internet can reach {host} on {traffic}, by this DNAT rule. Remove it, or admit less.</source>
      <translation>互联网上的任何人都能通过此 DNAT 规则访问 {host} 的 {traffic}。请删除此规则，或缩小放通范围。</translation>
    </message>
    <message>
      <source>Application</source>
      <translation>应用服务</translation>
    </message>
    <message>
      <source>Applies to</source>
      <translation>作用于</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Apply and destroy</source>
      <translation>应用并销毁</translation>
    </message>
    <message>
      <source>Apply the plan</source>
      <translation>应用执行计划</translation>
    </message>
    <message>
      <source>Apply the plan to the stack {stack} in {region}?</source>
      <translation>要将执行计划应用到 {region} 中的资源栈 {stack} 吗？</translation>
    </message>
    <message>
      <source>Apply…</source>
      <translation>应用…</translation>
    </message>
    <message>
      <source>Architecture</source>
      <translation>架构</translation>
    </message>
    <message>
      <source>Arguments are separated by line breaks. Remove this comma.</source>
      <translation>参数之间用换行分隔。请删除此逗号。</translation>
    </message>
    <message>
      <source>Arrange</source>
      <translation>排列</translation>
    </message>
    <message>
      <source>Arrange all</source>
      <translation>全部排列</translation>
    </message>
    <message>
      <source>Arrange this container</source>
      <translation>排列此容器</translation>
    </message>
    <message>
      <source>As typed</source>
      <translation>按输入内容</translation>
    </message>
    <message>
      <source>Ask next time</source>
      <translation>下次询问</translation>
    </message>
    <message>
      <source>Attach</source>
      <translation>接入子网</translation>
    </message>
    <message>
      <source>Attached {names} to {name}.</source>
      <translation>已将 {names} 接入 {name}。</translation>
    </message>
    <message>
      <source>Back it up daily, and keep {days} days</source>
      <translation>每天备份，保留 {days} 天</translation>
    </message>
    <message>
      <source>Before you deploy:</source>
      <translation>部署前请注意：</translation>
    </message>
    <message>
      <source>Behind this arrow ({count})</source>
      <translation>此箭头的依据（{count}）</translation>
    </message>
    <message>
      <source>Belongs to</source>
      <translation>所属</translation>
    </message>
    <message>
      <source>Both have the same {name}, so there are twice as many servers.</source>
      <translation>两者的 {name} 相同，因此服务器数量翻倍。</translation>
    </message>
    <message>
      <source>Both the access key and the secret key are needed.</source>
      <translation>需要同时提供访问密钥 ID 和秘密访问密钥。</translation>
    </message>
    <message>
      <source>By {names}</source>
      <translation>依据：{names}</translation>
    </message>
    <message>
      <source>Calculated offline. Nothing is deployed.</source>
      <translation>预览在本地计算，不会部署任何资源。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Canvas</source>
      <translation>画布</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>变更</translation>
    </message>
    <message>
      <source>Change only the VPC's range</source>
      <translation>只修改 VPC 的网段</translation>
    </message>
    <message>
      <source>Change only the range and the gateway</source>
      <translation>只修改网段和网关</translation>
    </message>
    <message>
      <source>Change to {word}</source>
      <translation>改为 {word}</translation>
    </message>
    <message>
      <source>Change {name}</source>
      <translation>更改 {name}</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>已修改</translation>
    </message>
    <message>
      <source>Changed outside RFS</source>
      <translation>已在 RFS 之外更改</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>变更</translation>
    </message>
    <message>
      <source>Changes from {old} to {new}</source>
      <translation>从 {old} 到 {new} 的变更</translation>
    </message>
    <message>
      <source>Changes inside</source>
      <translation>内部有变更</translation>
    </message>
    <message>
      <source>Changes to {name} against {baseline}</source>
      <translation>{name} 的变更（对比：{baseline}）</translation>
    </message>
    <message>
      <source>Changes to {path} since {revision}</source>
      <translation>{path} 自 {revision} 以来的变更</translation>
    </message>
    <message>
      <source>Checking the key…</source>
      <translation>正在验证密钥…</translation>
    </message>
    <message>
      <source>Choose a group, a subnet or anywhere, or type a range such as 10.0.1.0/24.</source>
      <translation>请选择安全组、子网或任意地址，或输入网段（如 10.0.1.0/24）。</translation>
    </message>
    <message>
      <source>Choose a revision, or type one</source>
      <translation>选择或输入一个版本</translation>
    </message>
    <message>
      <source>Choose a stack in the list.</source>
      <translation>请在列表中选择一个资源栈。</translation>
    </message>
    <message>
      <source>Choose a stack, or type its name.</source>
      <translation>请选择资源栈，或输入其名称。</translation>
    </message>
    <message>
      <source>Choose a template in the list.</source>
      <translation>请在列表中选择一个模板。</translation>
    </message>
    <message>
      <source>Choose an answer</source>
      <translation>选择一项</translation>
    </message>
    <message>
      <source>Choose an answer, or type your own</source>
      <translation>选择一项，或自行输入</translation>
    </message>
    <message>
      <source>Choose one from the palette, or define it in a custom type file.</source>
      <translation>请从元素库中选择类型，或在自定义类型文件中定义该类型。</translation>
    </message>
    <message>
      <source>Choose one of {choices}.</source>
      <translation>请从 {choices} 中选择一项。</translation>
    </message>
    <message>
      <source>Choose the version that is deployed.</source>
      <translation>请选择已部署的版本。</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <source>Circular dependency: {names}. Remove one of the links.</source>
      <translation>存在循环依赖：{names}。请删除其中一个关联。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Closes: {traffic}</source>
      <translation>关闭：{traffic}</translation>
    </message>
    <message>
      <source>Cloud &gt; Stacks shows all stacks.</source>
      <translation>可在“云 &gt; 资源栈”中查看全部资源栈。</translation>
    </message>
    <message>
      <source>Commands…</source>
      <translation>命令面板…</translation>
    </message>
    <message>
      <source>Common</source>
      <translation>常用</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Compare with</source>
      <translation>比较对象</translation>
    </message>
    <message>
      <source>Compare with a file…</source>
      <translation>与文件比较…</translation>
    </message>
    <message>
      <source>Compare with a folder…</source>
      <translation>与文件夹比较…</translation>
    </message>
    <message>
      <source>Compare with a git revision…</source>
      <translation>与 git 版本比较…</translation>
    </message>
    <message>
      <source>Compare with a stack</source>
      <translation>与资源栈比较</translation>
    </message>
    <message>
      <source>Compare with a stack…</source>
      <translation>与资源栈比较…</translation>
    </message>
    <message>
      <source>Compare with the open design</source>
      <translation>与打开的设计比较</translation>
    </message>
    <message>
      <source>Compare with the saved file</source>
      <translation>与已保存的文件比较</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>正在比较…</translation>
    </message>
    <message>
      <source>Compute</source>
      <translation>计算</translation>
    </message>
    <message>
      <source>Conditions</source>
      <translation>条件</translation>
    </message>
    <message>
      <source>Containers</source>
      <translation>容器</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>目录</translation>
    </message>
    <message>
      <source>Convert</source>
      <translation>转换</translation>
    </message>
    <message>
      <source>Convert the rest</source>
      <translation>转换其余内容</translation>
    </message>
    <message>
      <source>Convert to Terraform</source>
      <translation>转换为 Terraform</translation>
    </message>
    <message>
      <source>Convert to Terraform…</source>
      <translation>转换为 Terraform…</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy all</source>
      <translation>全部复制</translation>
    </message>
    <message>
      <source>Copy as picture</source>
      <translation>复制为图片</translation>
    </message>
    <message>
      <source>Copy the changes as Markdown</source>
      <translation>将变更复制为 Markdown</translation>
    </message>
    <message>
      <source>Copy the outputs</source>
      <translation>复制输出参数</translation>
    </message>
    <message>
      <source>Copy the plan as Markdown</source>
      <translation>将执行计划复制为 Markdown</translation>
    </message>
    <message>
      <source>Created</source>
      <translation>已创建</translation>
    </message>
    <message>
      <source>Creating</source>
      <translation>正在创建</translation>
    </message>
    <message>
      <source>Creating the empty stack {name} in {region}…</source>
      <translation>正在 {region} 创建空资源栈 {name}…</translation>
    </message>
    <message>
      <source>Creation failed</source>
      <translation>创建失败</translation>
    </message>
    <message>
      <source>Creation time</source>
      <translation>创建时间</translation>
    </message>
    <message>
      <source>Ctrl+Enter finishes the note.</source>
      <translation>按 Ctrl+Enter 完成备注。</translation>
    </message>
    <message>
      <source>Customer gateway</source>
      <translation>对端网关</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>剪切</translation>
    </message>
    <message>
      <source>Cut {names}. Pasting in this template restores the links.</source>
      <translation>已剪切 {names}。在本模板中粘贴可恢复连接。</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Database</source>
      <translation>数据库</translation>
    </message>
    <message>
      <source>Declarations</source>
      <translation>声明</translation>
    </message>
    <message>
      <source>Declare it as {type}</source>
      <translation>声明为 {type}</translation>
    </message>
    <message>
      <source>Declare it under inputs.</source>
      <translation>请在 inputs 下声明。</translation>
    </message>
    <message>
      <source>Declare the input {name}</source>
      <translation>声明输入参数 {name}</translation>
    </message>
    <message>
      <source>Declare the variable {name}</source>
      <translation>声明变量 {name}</translation>
    </message>
    <message>
      <source>Define it under conditions.</source>
      <translation>请在 conditions 下定义。</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete the column</source>
      <translation>删除列</translation>
    </message>
    <message>
      <source>Delete the note</source>
      <translation>删除备注</translation>
    </message>
    <message>
      <source>Delete the row</source>
      <translation>删除行</translation>
    </message>
    <message>
      <source>Delete the rule</source>
      <translation>删除规则</translation>
    </message>
    <message>
      <source>Delete the stack</source>
      <translation>删除资源栈</translation>
    </message>
    <message>
      <source>Delete this arrow?</source>
      <translation>删除此箭头？</translation>
    </message>
    <message>
      <source>Deleted</source>
      <translation>已删除</translation>
    </message>
    <message>
      <source>Deleted {names}.</source>
      <translation>已删除 {names}。</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>删除…</translation>
    </message>
    <message>
      <source>Deleting</source>
      <translation>正在删除</translation>
    </message>
    <message>
      <source>Deleting this arrow would delete {name} too. Edit its parts instead.</source>
      <translation>删除此箭头会连同 {name} 一起删除。请改为编辑其组成部分。</translation>
    </message>
    <message>
      <source>Deleting {name} in {region}…</source>
      <translation>正在删除 {region} 中的 {name}…</translation>
    </message>
    <message>
      <source>Deletion failed</source>
      <translation>删除失败</translation>
    </message>
    <message>
      <source>Deletion protection is on. To delete the stack, first turn that off in the RFS console.</source>
      <translation>已开启删除保护。要删除该资源栈，请先在 RFS 控制台中将其关闭。</translation>
    </message>
    <message>
      <source>Deny</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <source>Depends on</source>
      <translation>依赖</translation>
    </message>
    <message>
      <source>Depends on any element</source>
      <translation>依赖任意元素</translation>
    </message>
    <message>
      <source>Deploy {name}</source>
      <translation>部署 {name}</translation>
    </message>
    <message>
      <source>Deployed</source>
      <translation>已部署</translation>
    </message>
    <message>
      <source>Deployed version</source>
      <translation>已部署的版本</translation>
    </message>
    <message>
      <source>Deploying</source>
      <translation>正在部署</translation>
    </message>
    <message>
      <source>Deploying, after a failure</source>
      <translation>部署中，已出现失败</translation>
    </message>
    <message>
      <source>Deploying: {done} of {count} done</source>
      <translation>部署中：已完成 {done}/{count}</translation>
    </message>
    <message>
      <source>Deployment failed</source>
      <translation>部署失败</translation>
    </message>
    <message>
      <source>Deployment: done</source>
      <translation>部署：已完成</translation>
    </message>
    <message>
      <source>Deployment: failed</source>
      <translation>部署：失败</translation>
    </message>
    <message>
      <source>Deployment: in progress</source>
      <translation>部署：进行中</translation>
    </message>
    <message>
      <source>Deployment: not done</source>
      <translation>部署：未完成</translation>
    </message>
    <message>
      <source>Deployment: rolled back</source>
      <translation>部署：已回滚</translation>
    </message>
    <message>
      <source>Deploy…</source>
      <translation>部署…</translation>
    </message>
    <message>
      <source>Description</source>
      <translation>描述</translation>
    </message>
    <message>
      <source>Design</source>
      <translation>设计</translation>
    </message>
    <message>
      <source>Design document</source>
      <translation>设计文档</translation>
    </message>
    <message>
      <source>Destination</source>
      <translation>目的地址</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详情</translation>
    </message>
    <message>
      <source>Did you mean {word}?</source>
      <translation>是否应为 {word}？</translation>
    </message>
    <message>
      <source>Different from the stack's: {names}.</source>
      <translation>与资源栈中的值不同：{names}。</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>方向</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>放弃</translation>
    </message>
    <message>
      <source>Distribute</source>
      <translation>分布</translation>
    </message>
    <message>
      <source>Distribute horizontally</source>
      <translation>水平分布</translation>
    </message>
    <message>
      <source>Distribute vertically</source>
      <translation>垂直分布</translation>
    </message>
    <message>
      <source>Docks</source>
      <translation>面板</translation>
    </message>
    <message>
      <source>Downloading {name}…</source>
      <translation>正在下载 {name}…</translation>
    </message>
    <message>
      <source>Drag a server here from the palette, or just start typing its name.
It comes with a VPC and a subnet. Then drag arrows to allow traffic.</source>
      <translation>将云服务器从元素库拖到此处，或直接输入其名称。
VPC 和子网会一并添加。然后拖出箭头即可放通流量。</translation>
    </message>
    <message>
      <source>Drag an element here from the palette,
or just start typing its name.</source>
      <translation>将元素从元素库拖到此处，
或直接键入元素名称。</translation>
    </message>
    <message>
      <source>Drag from it to a server to give it a listener.</source>
      <translation>从它拖到服务器，即可添加监听器。</translation>
    </message>
    <message>
      <source>Drag the arrow to a server, a database, a load balancer or the Internet.</source>
      <translation>请把箭头拖到服务器、数据库、负载均衡器或互联网。</translation>
    </message>
    <message>
      <source>Drag this port onto another shape: {hint}</source>
      <translation>将此连接点拖到其他图形上：{hint}</translation>
    </message>
    <message>
      <source>Drag to another shape to allow traffic.</source>
      <translation>拖到另一个图形上以放通流量。</translation>
    </message>
    <message>
      <source>Draw and check AOS blueprints and Terraform for Huawei Cloud.</source>
      <translation>绘制并检查华为云 AOS 模板和 Terraform。</translation>
    </message>
    <message>
      <source>Drawn for the default inputs.</source>
      <translation>按输入参数的默认值绘制。</translation>
    </message>
    <message>
      <source>Drawn for the inputs of the plan.</source>
      <translation>按执行计划的输入参数绘制。</translation>
    </message>
    <message>
      <source>Drawn for the stack's inputs, except those that you have given.</source>
      <translation>按资源栈的输入参数绘制，您已填写的除外。</translation>
    </message>
    <message>
      <source>Drawn for {inputs}.</source>
      <translation>按 {inputs} 绘制。</translation>
    </message>
    <message>
      <source>Drop the line on another shape to link the two. To move a shape, drag its middle.</source>
      <translation>将连线拖到另一个图形上即可关联两者。要移动图形，请拖动它的中部。</translation>
    </message>
    <message>
      <source>Duplicate</source>
      <translation>创建副本</translation>
    </message>
    <message>
      <source>Duplicate key &lt;&lt;: both are merged here, and the first wins where they share a key. Other YAML readers differ. Write one &lt;&lt; with a list, such as &lt;&lt;: [*first, *second].</source>
      <translation>键 &lt;&lt; 重复：此处两者都会合并，键相同时以第一个为准。其他 YAML 解析器的处理方式不同。请只写一个 &lt;&lt; 并使用列表，例如 &lt;&lt;: [*first, *second]。</translation>
    </message>
    <message>
      <source>Duplicate key {name}: only the last value is used. Remove or rename one.</source>
      <translation>键 {name} 重复，仅最后一个值生效。请删除或重命名其中一个。</translation>
    </message>
    <message>
      <source>Each call of its module gives {name} another range. Add the subnet in the module's text.</source>
      <translation>{name} 的网段在其模块的每次调用中都不同。请在模块的文本中添加子网。</translation>
    </message>
    <message>
      <source>Each environment needs a value. Type one, or press Escape.</source>
      <translation>每个环境都需要一个值。请输入，或按 Esc 键。</translation>
    </message>
    <message>
      <source>Each key must start with a letter, and have only letters, digits, underscores and dashes.</source>
      <translation>每个键必须以字母开头，且只能包含字母、数字、下划线和连字符。</translation>
    </message>
    <message>
      <source>Each of its lines must have as many fields as the first.</source>
      <translation>每一行的字段数必须与第一行相同。</translation>
    </message>
    <message>
      <source>Each of them</source>
      <translation>每个实例各一个</translation>
    </message>
    <message>
      <source>Each of these {count} may lose {what}:</source>
      <translation>以下 {count} 项可能丢失{what}：</translation>
    </message>
    <message>
      <source>Each of these {count} would lose {what}:</source>
      <translation>以下 {count} 项将丢失{what}：</translation>
    </message>
    <message>
      <source>Edit the note</source>
      <translation>编辑备注</translation>
    </message>
    <message>
      <source>Edit the title</source>
      <translation>编辑标题</translation>
    </message>
    <message>
      <source>Edit the title…</source>
      <translation>编辑标题…</translation>
    </message>
    <message>
      <source>Endpoint</source>
      <translation>终端节点</translation>
    </message>
    <message>
      <source>Enlarged: row {row}, column {column}</source>
      <translation>局部放大：第 {row} 行，第 {column} 列</translation>
    </message>
    <message>
      <source>Enterprise router</source>
      <translation>企业路由器</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Event</source>
      <translation>事件</translation>
    </message>
    <message>
      <source>Events</source>
      <translation>事件</translation>
    </message>
    <message>
      <source>Every argument of try fails. The last one: {cause}</source>
      <translation>try 的所有参数均求值失败。最后一个的原因：{cause}</translation>
    </message>
    <message>
      <source>Every element, and what it depends on</source>
      <translation>所有元素及其依赖关系</translation>
    </message>
    <message>
      <source>Except for {ranges}.</source>
      <translation>{ranges} 除外。</translation>
    </message>
    <message>
      <source>Existing</source>
      <translation>已有</translation>
    </message>
    <message>
      <source>Existing VPC</source>
      <translation>已有 VPC</translation>
    </message>
    <message>
      <source>Existing subnet</source>
      <translation>已有子网</translation>
    </message>
    <message>
      <source>Expected a list, but found a single value.</source>
      <translation>应为列表，实际为单个值。</translation>
    </message>
    <message>
      <source>Expected a single value, but found a map.</source>
      <translation>应为单个值，实际为字典。</translation>
    </message>
    <message>
      <source>Expected one of: {keys}.</source>
      <translation>应为以下之一：{keys}。</translation>
    </message>
    <message>
      <source>Expected text, but found a list or a map.</source>
      <translation>应为文本，实际为列表或字典。</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export a design document (HTML)…</source>
      <translation>导出设计文档（HTML）…</translation>
    </message>
    <message>
      <source>Export a workbook (XLSX)…</source>
      <translation>导出工作簿（XLSX）…</translation>
    </message>
    <message>
      <source>Export as JSON without layout…</source>
      <translation>导出为 JSON（不含布局）…</translation>
    </message>
    <message>
      <source>Export as JSON…</source>
      <translation>导出为 JSON…</translation>
    </message>
    <message>
      <source>Export as PDF…</source>
      <translation>导出为 PDF…</translation>
    </message>
    <message>
      <source>Export as PNG…</source>
      <translation>导出为 PNG…</translation>
    </message>
    <message>
      <source>Export as SVG…</source>
      <translation>导出为 SVG…</translation>
    </message>
    <message>
      <source>Export as Terraform</source>
      <translation>导出为 Terraform</translation>
    </message>
    <message>
      <source>Export as Terraform…</source>
      <translation>导出为 Terraform…</translation>
    </message>
    <message>
      <source>Export as YAML without layout…</source>
      <translation>导出为 YAML（不含布局）…</translation>
    </message>
    <message>
      <source>Export as YAML…</source>
      <translation>导出为 YAML…</translation>
    </message>
    <message>
      <source>Export as a package for RFS…</source>
      <translation>导出为 RFS 模板包…</translation>
    </message>
    <message>
      <source>Export for draw.io…</source>
      <translation>导出为 draw.io…</translation>
    </message>
    <message>
      <source>Export it as a zip, upload that to an OBS bucket in the stack's region, and give its address.</source>
      <translation>请将其导出为 zip，上传到资源栈所在区域的 OBS 桶，再填写其地址。</translation>
    </message>
    <message>
      <source>Export it as a zip, upload that to an OBS bucket in this region, and give its address.</source>
      <translation>请将其导出为 zip 包，上传到此区域的 OBS 桶，并填写其地址。</translation>
    </message>
    <message>
      <source>Export the changes</source>
      <translation>导出变更</translation>
    </message>
    <message>
      <source>Export the changes (HTML)…</source>
      <translation>导出变更（HTML）…</translation>
    </message>
    <message>
      <source>Export the changes (PNG)…</source>
      <translation>导出变更（PNG）…</translation>
    </message>
    <message>
      <source>Export the changes (SVG)…</source>
      <translation>导出变更（SVG）…</translation>
    </message>
    <message>
      <source>Export the rest…</source>
      <translation>导出其余内容…</translation>
    </message>
    <message>
      <source>Export the zip…</source>
      <translation>导出 zip 包…</translation>
    </message>
    <message>
      <source>Exported {name}.</source>
      <translation>已导出 {name}。</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Failed, and rolled back</source>
      <translation>失败，已回滚</translation>
    </message>
    <message>
      <source>Failures</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>File and line</source>
      <translation>文件和行号</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>文件类型(&amp;t)：</translation>
    </message>
    <message>
      <source>Filled in from the stack: {names}.</source>
      <translation>已从资源栈填入：{names}。</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>筛选</translation>
    </message>
    <message>
      <source>Filter properties</source>
      <translation>筛选属性</translation>
    </message>
    <message>
      <source>Filter traffic</source>
      <translation>筛选流量</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>查找</translation>
    </message>
    <message>
      <source>Find and replace</source>
      <translation>查找和替换</translation>
    </message>
    <message>
      <source>Find next</source>
      <translation>查找下一个</translation>
    </message>
    <message>
      <source>Find previous</source>
      <translation>查找上一个</translation>
    </message>
    <message>
      <source>Find usages</source>
      <translation>查找引用</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Findings that appear</source>
      <translation>新增的问题</translation>
    </message>
    <message>
      <source>Findings that go</source>
      <translation>消除的问题</translation>
    </message>
    <message>
      <source>Firewall matrix</source>
      <translation>防火墙矩阵</translation>
    </message>
    <message>
      <source>First and last address</source>
      <translation>起止地址</translation>
    </message>
    <message>
      <source>First select a problem that happens only with other inputs.</source>
      <translation>请先选择一个仅在其他输入参数取值下出现的问题。</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>适应窗口</translation>
    </message>
    <message>
      <source>Fix the syntax error on line {line} first.</source>
      <translation>请先修复第 {line} 行的语法错误。</translation>
    </message>
    <message>
      <source>Fix the syntax error on line {line} of {file} first.</source>
      <translation>请先修复 {file} 第 {line} 行的语法错误。</translation>
    </message>
    <message>
      <source>Fix this problem</source>
      <translation>修复此问题</translation>
    </message>
    <message>
      <source>Fixed addresses</source>
      <translation>固定地址</translation>
    </message>
    <message>
      <source>Flavor</source>
      <translation>规格</translation>
    </message>
    <message>
      <source>Fold or unfold container</source>
      <translation>折叠或展开容器</translation>
    </message>
    <message>
      <source>Fold or unfold lines</source>
      <translation>折叠或展开行</translation>
    </message>
    <message>
      <source>Follow</source>
      <translation>跟踪</translation>
    </message>
    <message>
      <source>Follow a deployment…</source>
      <translation>跟踪部署…</translation>
    </message>
    <message>
      <source>Follow again</source>
      <translation>重新跟踪</translation>
    </message>
    <message>
      <source>For which subnet?</source>
      <translation>用于哪个子网？</translation>
    </message>
    <message>
      <source>Forget it</source>
      <translation>不再跟踪</translation>
    </message>
    <message>
      <source>Free</source>
      <translation>空闲</translation>
    </message>
    <message>
      <source>From</source>
      <translation>源</translation>
    </message>
    <message>
      <source>From your account in {region}</source>
      <translation>来自您的账号（{region}）</translation>
    </message>
    <message>
      <source>From ↓  To →</source>
      <translation>源 ↓  目的 →</translation>
    </message>
    <message>
      <source>From/to</source>
      <translation>源/目的</translation>
    </message>
    <message>
      <source>Full name</source>
      <translation>完整名称</translation>
    </message>
    <message>
      <source>Functions are not allowed under {section}. Use a literal value.</source>
      <translation>{section} 下不允许使用函数。请使用字面值。</translation>
    </message>
    <message>
      <source>Generate inputs</source>
      <translation>生成输入参数</translation>
    </message>
    <message>
      <source>Git failed: {reason}.</source>
      <translation>git 运行失败：{reason}。</translation>
    </message>
    <message>
      <source>Git has no earlier text of {names}, so the one on disk stands for both versions.</source>
      <translation>git 中没有 {names} 早先的内容，因此两个版本都使用磁盘上的文件。</translation>
    </message>
    <message>
      <source>Git ignores it, and so has no earlier version. Use a copy of that instead.</source>
      <translation>它被 git 忽略，因此没有早先的版本。请改用早先版本的副本。</translation>
    </message>
    <message>
      <source>Git knows no revision {name}. Name a commit, a branch or a tag, such as HEAD or origin/main.</source>
      <translation>git 中没有版本 {name}。请指定提交、分支或标签，例如 HEAD 或 origin/main。</translation>
    </message>
    <message>
      <source>Git stores it through the filter {name}, which is not run. Use a checkout of the revision.</source>
      <translation>git 通过过滤器 {name} 存储它，而这里不会运行过滤器。请检出该版本后使用。</translation>
    </message>
    <message>
      <source>Give both the same condition, or use cond_if.</source>
      <translation>请为两者设置相同的条件，或使用 cond_if。</translation>
    </message>
    <message>
      <source>Give it an elastic IP, or add an SNAT rule for the subnet {subnet}.</source>
      <translation>请为其绑定弹性公网 IP，或为子网 {subnet} 添加 SNAT 规则。</translation>
    </message>
    <message>
      <source>Give the address of the zip.</source>
      <translation>请填写 zip 包的地址。</translation>
    </message>
    <message>
      <source>Give the office's addresses in the new input when you deploy.</source>
      <translation>部署时，请在新的输入参数中填写办公网络的地址。</translation>
    </message>
    <message>
      <source>Give the zip's address in OBS.</source>
      <translation>请填写 zip 包在 OBS 中的地址。</translation>
    </message>
    <message>
      <source>Give this subnet a way out</source>
      <translation>让此子网访问公网</translation>
    </message>
    <message>
      <source>Given: {names}</source>
      <translation>已指定：{names}</translation>
    </message>
    <message>
      <source>Go to definition</source>
      <translation>转到定义</translation>
    </message>
    <message>
      <source>Go to file…</source>
      <translation>转到文件…</translation>
    </message>
    <message>
      <source>Go to line</source>
      <translation>转到行</translation>
    </message>
    <message>
      <source>Go to line…</source>
      <translation>转到行…</translation>
    </message>
    <message>
      <source>Go to the rule's form</source>
      <translation>转到规则的表单</translation>
    </message>
    <message>
      <source>Go to the table</source>
      <translation>转到表</translation>
    </message>
    <message>
      <source>Go to {name}</source>
      <translation>转到 {name}</translation>
    </message>
    <message>
      <source>Gone: {problem}</source>
      <translation>消除：{problem}</translation>
    </message>
    <message>
      <source>HTTPS in front of autoscaled web servers, with MySQL, Redis and a bastion</source>
      <translation>HTTPS 负载均衡后的弹性伸缩 Web 服务器，配有 MySQL、Redis 和跳板机</translation>
    </message>
    <message>
      <source>Hosts</source>
      <translation>主机</translation>
    </message>
    <message>
      <source>How Terraform creates, updates and destroys it.</source>
      <translation>Terraform 创建、更新和销毁它的方式。</translation>
    </message>
    <message>
      <source>How many instances to create.</source>
      <translation>要创建的实例数量。</translation>
    </message>
    <message>
      <source>How should {source} be linked to {target}?</source>
      <translation>如何将 {source} 连接到 {target}？</translation>
    </message>
    <message>
      <source>Huawei Cloud is retiring the type.</source>
      <translation>该类型即将被华为云下线。</translation>
    </message>
    <message>
      <source>Huawei Cloud is retiring {type}. Plan to replace it.</source>
      <translation>{type} 即将被华为云下线。请规划替代方案。</translation>
    </message>
    <message>
      <source>Huawei Cloud's own</source>
      <translation>华为云默认地址</translation>
    </message>
    <message>
      <source>Huawei Cloud's own endpoint</source>
      <translation>华为云默认终端节点</translation>
    </message>
    <message>
      <source>I understand, and agree to send them</source>
      <translation>我已了解，并同意发送</translation>
    </message>
    <message>
      <source>IP plan</source>
      <translation>IP 规划</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>If created</source>
      <translation>视条件创建</translation>
    </message>
    <message>
      <source>If it is renamed to {name}, a moved block would keep it.</source>
      <translation>如果它已改名为 {name}，添加 moved 块即可保留它。</translation>
    </message>
    <message>
      <source>If it was renamed, name the pair: --moved {name}=NEW, or Renamed in the window.</source>
      <translation>如果它只是被重命名，请指定对应关系：使用 --moved {name}=NEW，或窗口中的“已重命名”。</translation>
    </message>
    <message>
      <source>In Chinese</source>
      <translation>中文</translation>
    </message>
    <message>
      <source>In English</source>
      <translation>英文</translation>
    </message>
    <message>
      <source>In Terraform's instances: {summary}.</source>
      <translation>按 Terraform 实例计：{summary}。</translation>
    </message>
    <message>
      <source>In Terraform: {parts}.</source>
      <translation>在 Terraform 中：{parts}。</translation>
    </message>
    <message>
      <source>In the package, the provider's source is {source}, as RFS requires.</source>
      <translation>按照 RFS 的要求，模板包中 Provider 的 source 为 {source}。</translation>
    </message>
    <message>
      <source>In which VPC?</source>
      <translation>放在哪个 VPC？</translation>
    </message>
    <message>
      <source>In which subnet?</source>
      <translation>放在哪个子网？</translation>
    </message>
    <message>
      <source>In/out</source>
      <translation>方向</translation>
    </message>
    <message>
      <source>Inbound</source>
      <translation>入方向</translation>
    </message>
    <message>
      <source>Info</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Input {input} is a secret, and {name} would expose it. Remove it from there.</source>
      <translation>输入参数 {input} 是敏感信息，在 {name} 中使用会导致泄露。请将其从该处删除。</translation>
    </message>
    <message>
      <source>Input {name} is a secret, but its default is stored in the file. Remove the default.</source>
      <translation>输入参数 {name} 是敏感信息，但其默认值以明文保存在文件中。请删除默认值。</translation>
    </message>
    <message>
      <source>Input {name} is not used. Use it or remove it.</source>
      <translation>输入参数 {name} 未使用。请使用或删除该参数。</translation>
    </message>
    <message>
      <source>Inputs</source>
      <translation>输入参数</translation>
    </message>
    <message>
      <source>Inputs, outputs, mappings and conditions</source>
      <translation>输入参数、输出参数、映射和条件</translation>
    </message>
    <message>
      <source>Inputs…</source>
      <translation>输入参数…</translation>
    </message>
    <message>
      <source>Instances</source>
      <translation>实例</translation>
    </message>
    <message>
      <source>Instances in the module's first instance: {count}</source>
      <translation>模块第一个实例中的实例数：{count}</translation>
    </message>
    <message>
      <source>Instances: {count}</source>
      <translation>实例数：{count}</translation>
    </message>
    <message>
      <source>Internet</source>
      <translation>互联网</translation>
    </message>
    <message>
      <source>Invalid argument {argument} of {function}: {reason}</source>
      <translation>{function} 的参数 {argument} 无效：{reason}</translation>
    </message>
    <message>
      <source>Invalid arguments. Expected {form}.</source>
      <translation>函数参数无效。应为 {form}。</translation>
    </message>
    <message>
      <source>Is a directory</source>
      <translation>该路径是目录</translation>
    </message>
    <message>
      <source>It admits the security group {group}, which has no clients in it. Admit the clients' group.</source>
      <translation>它放通了安全组 {group}，而该安全组中没有客户端。请放通客户端所在的安全组。</translation>
    </message>
    <message>
      <source>It cannot be packaged:</source>
      <translation>无法打包：</translation>
    </message>
    <message>
      <source>It cannot be read as UTF-8 text.</source>
      <translation>无法按 UTF-8 文本读取。</translation>
    </message>
    <message>
      <source>It destroys resources, and that cannot be undone:</source>
      <translation>该计划会销毁资源，且无法撤销：</translation>
    </message>
    <message>
      <source>It does not exist at the revision {name}.</source>
      <translation>版本 {name} 中没有它。</translation>
    </message>
    <message>
      <source>It exists already, and is imported.</source>
      <translation>它已存在，将被导入。</translation>
    </message>
    <message>
      <source>It exists already, and is imported. How it then changes is not known.</source>
      <translation>它已存在，将被导入。导入后会有何变化尚不可知。</translation>
    </message>
    <message>
      <source>It exists already, and may have rules that the template does not show.</source>
      <translation>它已存在，可能还有模板中未体现的规则。</translation>
    </message>
    <message>
      <source>It gets another provider configuration. In another account, it would be created again.</source>
      <translation>它改用了另一个 Provider 配置。如果属于另一个账号，它会被重新创建。</translation>
    </message>
    <message>
      <source>It has an open bracket or brace, or ends with a backslash.</source>
      <translation>其中有未闭合的方括号或花括号，或以反斜杠结尾。</translation>
    </message>
    <message>
      <source>It has an unknown verb or an open quote. Put literal letters in ' '.</source>
      <translation>其中有未知的格式符或未闭合的引号。请将字面字母放在 ' ' 中。</translation>
    </message>
    <message>
      <source>It has failed at {names}.</source>
      <translation>失败的资源：{names}。</translation>
    </message>
    <message>
      <source>It has git conflict markers.</source>
      <translation>其中含有 git 冲突标记。</translation>
    </message>
    <message>
      <source>It has host bits set. The network is {network}.</source>
      <translation>其主机位不为零。对应的网段是 {network}。</translation>
    </message>
    <message>
      <source>It has prevent_destroy, so the plan fails.</source>
      <translation>它设置了 prevent_destroy，因此执行计划会失败。</translation>
    </message>
    <message>
      <source>It holds a secret, and RFS stores templates in plain text. Use a sensitive variable.</source>
      <translation>该文件包含敏感信息，而 RFS 以明文保存模板。请改用敏感变量。</translation>
    </message>
    <message>
      <source>It is a directory, not a file.</source>
      <translation>这是目录，不是文件。</translation>
    </message>
    <message>
      <source>It is a string, and may change without quotes. Put it in quotes.</source>
      <translation>此值是字符串，不加引号时可能被更改。请加上引号。</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <translation>内容为空。</translation>
    </message>
    <message>
      <source>It is in a dependency cycle, or depends on one.</source>
      <translation>此元素存在循环依赖，或依赖于存在循环依赖的元素。</translation>
    </message>
    <message>
      <source>It is not UTF-8 text.</source>
      <translation>内容不是 UTF-8 文本。</translation>
    </message>
    <message>
      <source>It is not a regular expression in RE2's syntax.</source>
      <translation>不是符合 RE2 语法的正则表达式。</translation>
    </message>
    <message>
      <source>It is not a whole number in this base.</source>
      <translation>不是该进制下的整数。</translation>
    </message>
    <message>
      <source>It is not in a git repository. Use a copy of the earlier version instead.</source>
      <translation>它不在 git 仓库中。请改用早先版本的副本。</translation>
    </message>
    <message>
      <source>It is not in the list.</source>
      <translation>不在列表中。</translation>
    </message>
    <message>
      <source>It is not in the project's folder.</source>
      <translation>该文件不在项目文件夹中。</translation>
    </message>
    <message>
      <source>It is not known whether the stack exists. {cause}</source>
      <translation>无法确定该资源栈是否存在。{cause}</translation>
    </message>
    <message>
      <source>It is not known whether, or how often, it is created.</source>
      <translation>尚不知道它是否会被创建，以及创建多少个。</translation>
    </message>
    <message>
      <source>It is not one YAML document of the kinds that Terraform reads.</source>
      <translation>不是 Terraform 能读取的单个 YAML 文档。</translation>
    </message>
    <message>
      <source>It is not the IANA name of a supported encoding, such as UTF-16LE.</source>
      <translation>不是受支持编码的 IANA 名称（例如 UTF-16LE）。</translation>
    </message>
    <message>
      <source>It is not valid {format}.</source>
      <translation>不是有效的 {format}。</translation>
    </message>
    <message>
      <source>It is renamed from {name}, which changes its address in Terraform. To keep it, have the export write moved blocks: with --from, or with Deployed version in the window.</source>
      <translation>它由 {name} 改名而来，这会改变它在 Terraform 中的地址。若要保留它，请让导出写入 moved 块：使用 --from，或在窗口中选择“已部署的版本”。</translation>
    </message>
    <message>
      <source>It is replaced because {name} changes.</source>
      <translation>由于 {name} 发生变化，它将被替换。</translation>
    </message>
    <message>
      <source>It may have other rules, or may not apply.</source>
      <translation>它可能还有其他规则，也可能不生效。</translation>
    </message>
    <message>
      <source>It may name a local file, which the package does not have.</source>
      <translation>它可能指向本地文件，而模板包中没有该文件。</translation>
    </message>
    <message>
      <source>It must be JSON.</source>
      <translation>必须是 JSON。</translation>
    </message>
    <message>
      <source>It must be YAML, which may contain Jinja2 expressions.</source>
      <translation>必须是 YAML，其中可以包含 Jinja2 表达式。</translation>
    </message>
    <message>
      <source>It must be a /16 CIDR block within 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16.</source>
      <translation>必须是 10.0.0.0/8、172.16.0.0/12 或 192.168.0.0/16 之内、掩码为 16 位的网段。</translation>
    </message>
    <message>
      <source>It must be a CIDR block of /24 or larger within 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16.</source>
      <translation>必须是 10.0.0.0/8、172.16.0.0/12 或 192.168.0.0/16 之内、掩码不超过 24 位的网段。</translation>
    </message>
    <message>
      <source>It must be a CIDR block of /28 or larger, such as 192.168.1.0/24.</source>
      <translation>必须是掩码不超过 28 位的网段，例如 192.168.1.0/24。</translation>
    </message>
    <message>
      <source>It must be a CIDR block of /29 or larger, such as 192.168.1.0/24.</source>
      <translation>必须是掩码不超过 29 位的网段，例如 192.168.1.0/24。</translation>
    </message>
    <message>
      <source>It must be a CIDR block, such as 192.168.0.0/16.</source>
      <translation>必须是 CIDR 网段，例如 192.168.0.0/16。</translation>
    </message>
    <message>
      <source>It must be a CIDR block, such as 192.168.1.0/24.</source>
      <translation>必须是 CIDR 网段，例如 192.168.1.0/24。</translation>
    </message>
    <message>
      <source>It must be a URL that starts with http://.</source>
      <translation>必须是以 http:// 开头的 URL。</translation>
    </message>
    <message>
      <source>It must be a URL that starts with https://.</source>
      <translation>必须是以 https:// 开头的 URL。</translation>
    </message>
    <message>
      <source>It must be a cluster of version 1.7 or newer.</source>
      <translation>必须是 1.7 或更高版本的集群。</translation>
    </message>
    <message>
      <source>It must be a cron expression, such as 0 0/30 * * * ? or @every 30m.</source>
      <translation>必须是 cron 表达式，例如 0 0/30 * * * ? 或 @every 30m。</translation>
    </message>
    <message>
      <source>It must be a duration of at most 290 years, such as 1h30m.</source>
      <translation>必须是不超过 290 年的时长，例如 1h30m。</translation>
    </message>
    <message>
      <source>It must be a high-availability flavor, such as one of the cce.s2 series.</source>
      <translation>必须是高可用规格，例如 cce.s2 系列。</translation>
    </message>
    <message>
      <source>It must be a list.</source>
      <translation>必须是列表。</translation>
    </message>
    <message>
      <source>It must be a map of keys and values.</source>
      <translation>必须是由键值对组成的字典。</translation>
    </message>
    <message>
      <source>It must be a multiple of {step}.</source>
      <translation>必须是 {step} 的倍数。</translation>
    </message>
    <message>
      <source>It must be a number.</source>
      <translation>必须是数字。</translation>
    </message>
    <message>
      <source>It must be a phone number.</source>
      <translation>必须是电话号码。</translation>
    </message>
    <message>
      <source>It must be a port from 1 to 65535, or a range with the lower port first.</source>
      <translation>必须是 1 到 65535 的端口，或较小端口在前的端口范围。</translation>
    </message>
    <message>
      <source>It must be a primary/standby flavor, which ends in .ha.</source>
      <translation>必须是主备实例的规格，即以 .ha 结尾。</translation>
    </message>
    <message>
      <source>It must be a rate from 1m to 60m, 1h to 24h or 1d to 30d.</source>
      <translation>必须是 1m 到 60m、1h 到 24h 或 1d 到 30d 的固定频率。</translation>
    </message>
    <message>
      <source>It must be a single-instance flavor, without .ha.</source>
      <translation>必须是单机实例的规格，即不带 .ha。</translation>
    </message>
    <message>
      <source>It must be a whole number that fits in 64 bits.</source>
      <translation>必须是 64 位范围内的整数。</translation>
    </message>
    <message>
      <source>It must be a whole number.</source>
      <translation>必须是整数。</translation>
    </message>
    <message>
      <source>It must be an Avro schema: JSON with a type, and a name and fields for each record.</source>
      <translation>必须是 Avro Schema：带有 type 的 JSON，且每个 record 都有 name 和 fields。</translation>
    </message>
    <message>
      <source>It must be an IP address or a CIDR block, such as 192.168.1.0/24.</source>
      <translation>必须是 IP 地址或网段，例如 192.168.1.0/24。</translation>
    </message>
    <message>
      <source>It must be an IP address, such as 192.168.1.10.</source>
      <translation>必须是 IP 地址，例如 192.168.1.10。</translation>
    </message>
    <message>
      <source>It must be an OBS path, or a path that starts with / and ends in .sh.</source>
      <translation>必须是 OBS 路径，或以 / 开头、以 .sh 结尾的路径。</translation>
    </message>
    <message>
      <source>It must be an RFC 3339 timestamp, such as 2025-01-31T08:00:00Z.</source>
      <translation>必须是 RFC 3339 时间戳，例如 2025-01-31T08:00:00Z。</translation>
    </message>
    <message>
      <source>It must be an availability zone in region {region}.</source>
      <translation>必须是区域 {region} 的可用区。</translation>
    </message>
    <message>
      <source>It must be an email address.</source>
      <translation>必须是邮箱地址。</translation>
    </message>
    <message>
      <source>It must be an id in the form of a UUID.</source>
      <translation>必须是 UUID 格式的 ID。</translation>
    </message>
    <message>
      <source>It must be at least {limit}.</source>
      <translation>不能小于 {limit}。</translation>
    </message>
    <message>
      <source>It must be at least {operand}.</source>
      <translation>不能小于 {operand}。</translation>
    </message>
    <message>
      <source>It must be at most {count} bytes in UTF-8.</source>
      <translation>按 UTF-8 编码不能超过 {count} 字节。</translation>
    </message>
    <message>
      <source>It must be at most {limit}.</source>
      <translation>不能大于 {limit}。</translation>
    </message>
    <message>
      <source>It must be at most {operand}.</source>
      <translation>不能大于 {operand}。</translation>
    </message>
    <message>
      <source>It must be dns, url, oid, x500 or a UUID.</source>
      <translation>必须是 dns、url、oid、x500 或一个 UUID。</translation>
    </message>
    <message>
      <source>It must be file extensions separated by semicolons, such as .jpg;.js</source>
      <translation>必须是以分号分隔的文件扩展名，例如 .jpg;.js</translation>
    </message>
    <message>
      <source>It must be from 0 to the end index.</source>
      <translation>必须在 0 到结束索引之间。</translation>
    </message>
    <message>
      <source>It must be from 0 to the length of the list.</source>
      <translation>必须在 0 到列表长度之间。</translation>
    </message>
    <message>
      <source>It must be from {low} to {high}.</source>
      <translation>必须在 {low} 到 {high} 之间。</translation>
    </message>
    <message>
      <source>It must be greater than {operand}.</source>
      <translation>必须大于 {operand}。</translation>
    </message>
    <message>
      <source>It must be in PEM format.</source>
      <translation>必须是 PEM 格式。</translation>
    </message>
    <message>
      <source>It must be in the range {operand}.</source>
      <translation>必须在 {operand} 范围内。</translation>
    </message>
    <message>
      <source>It must be less than {operand}.</source>
      <translation>必须小于 {operand}。</translation>
    </message>
    <message>
      <source>It must be none of: {operand}.</source>
      <translation>不能是以下值：{operand}。</translation>
    </message>
    <message>
      <source>It must be one of {values}.</source>
      <translation>必须是以下值之一：{values}。</translation>
    </message>
    <message>
      <source>It must be one of: {operand}.</source>
      <translation>必须是以下值之一：{operand}。</translation>
    </message>
    <message>
      <source>It must be one string of IDs separated only by commas.</source>
      <translation>必须是一个字符串，各 ID 之间只用逗号分隔。</translation>
    </message>
    <message>
      <source>It must be one string of domain names separated by semicolons.</source>
      <translation>必须是一个字符串，各域名以分号分隔。</translation>
    </message>
    <message>
      <source>It must be paths separated by semicolons, such as /a/b;/c/</source>
      <translation>必须是以分号分隔的路径，例如 /a/b;/c/</translation>
    </message>
    <message>
      <source>It must be ports or ranges from 1 to 65535, such as 80,443,8000-8080.</source>
      <translation>必须是 1 到 65535 之间的端口或端口范围，例如 80,443,8000-8080。</translation>
    </message>
    <message>
      <source>It must be text.</source>
      <translation>必须是文本。</translation>
    </message>
    <message>
      <source>It must be true or false.</source>
      <translation>必须是 true 或 false。</translation>
    </message>
    <message>
      <source>It must be {operand}.</source>
      <translation>必须是 {operand}。</translation>
    </message>
    <message>
      <source>It must contain at least {count} of: uppercase letters, lowercase letters, digits, symbols.</source>
      <translation>必须包含大写字母、小写字母、数字、特殊字符中的至少 {count} 种。</translation>
    </message>
    <message>
      <source>It must contain only letters, digits and _, and not start with a digit.</source>
      <translation>只能包含字母、数字和 _，且不能以数字开头。</translation>
    </message>
    <message>
      <source>It must follow URI syntax, with no spaces or quotes.</source>
      <translation>必须符合 URI 语法，不能包含空格或引号。</translation>
    </message>
    <message>
      <source>It must have as many elements as there are keys.</source>
      <translation>元素个数必须与键的个数相同。</translation>
    </message>
    <message>
      <source>It must have at least {operand} characters.</source>
      <translation>长度不能少于 {operand} 个字符。</translation>
    </message>
    <message>
      <source>It must have at most one element.</source>
      <translation>最多只能有一个元素。</translation>
    </message>
    <message>
      <source>It must have at most {count} entries.</source>
      <translation>不能超过 {count} 个条目。</translation>
    </message>
    <message>
      <source>It must have at most {operand} characters.</source>
      <translation>长度不能超过 {operand} 个字符。</translation>
    </message>
    <message>
      <source>It must have the same IP version as the block.</source>
      <translation>IP 版本必须与该网段相同。</translation>
    </message>
    <message>
      <source>It must have the same type as the keys.</source>
      <translation>类型必须与键相同。</translation>
    </message>
    <message>
      <source>It must list only the node types Master, Core and Task.</source>
      <translation>节点类型只能是 Master、Core 和 Task。</translation>
    </message>
    <message>
      <source>It must match the pattern {pattern}</source>
      <translation>必须匹配正则表达式 {pattern}</translation>
    </message>
    <message>
      <source>It must match the pattern {pattern}.</source>
      <translation>必须匹配正则表达式 {pattern}。</translation>
    </message>
    <message>
      <source>It must name a file, not a directory.</source>
      <translation>必须是文件，不能是目录。</translation>
    </message>
    <message>
      <source>It must not be empty.</source>
      <translation>不能为空。</translation>
    </message>
    <message>
      <source>It must not be negative.</source>
      <translation>不能为负数。</translation>
    </message>
    <message>
      <source>It must not be null.</source>
      <translation>不能为 null。</translation>
    </message>
    <message>
      <source>It must not contain the administrator's user name, forwards or backwards.</source>
      <translation>不能包含管理员用户名或倒序的管理员用户名。</translation>
    </message>
    <message>
      <source>It must not have both named and unnamed capture groups.</source>
      <translation>不能同时包含命名捕获组和未命名捕获组。</translation>
    </message>
    <message>
      <source>It no longer reads the input {names}.</source>
      <translation>该值不再读取输入参数 {names}。</translation>
    </message>
    <message>
      <source>It passes {gateway} as {ports}.</source>
      <translation>以 {ports} 经过 {gateway}。</translation>
    </message>
    <message>
      <source>It passes {gateway}.</source>
      <translation>经过 {gateway}。</translation>
    </message>
    <message>
      <source>It refers to {name}, which has no resource in the export.</source>
      <translation>引用了 {name}，但导出结果中没有对应的资源。</translation>
    </message>
    <message>
      <source>It shares the security groups of {name}, and so has the same rules.</source>
      <translation>它与 {name} 共用安全组，因此规则相同。</translation>
    </message>
    <message>
      <source>It should be a CIDR block of /28 or larger within 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16.</source>
      <translation>应为 10.0.0.0/8、172.16.0.0/12 或 192.168.0.0/16 内掩码不超过 28 位的网段。</translation>
    </message>
    <message>
      <source>It was here, and is now in {place}.</source>
      <translation>它原来在这里，现在位于 {place}。</translation>
    </message>
    <message>
      <source>It was not found.</source>
      <translation>未找到。</translation>
    </message>
    <message>
      <source>It was started at another endpoint: {endpoint}. Sign in there.</source>
      <translation>该部署是在另一个终端节点发起的：{endpoint}。请登录该终端节点。</translation>
    </message>
    <message>
      <source>It was started in another account or project. Sign in to that.</source>
      <translation>该部署是在另一个账号或项目中发起的。请登录该账号或项目。</translation>
    </message>
    <message>
      <source>It was written by a later version of the designer.</source>
      <translation>该文件由更高版本的设计器生成。</translation>
    </message>
    <message>
      <source>Its bytes are not text in the expected encoding.</source>
      <translation>其字节不是预期编码的文本。</translation>
    </message>
    <message>
      <source>Its condition cannot be exported.</source>
      <translation>无法导出其条件。</translation>
    </message>
    <message>
      <source>Its elements must not be null.</source>
      <translation>其元素不能为 null。</translation>
    </message>
    <message>
      <source>Its first line must give each column a name of its own.</source>
      <translation>第一行必须为每一列指定互不相同的名称。</translation>
    </message>
    <message>
      <source>Its format number is missing or invalid.</source>
      <translation>其格式版本号缺失或无效。</translation>
    </message>
    <message>
      <source>Its keys and values must total at most {count} characters.</source>
      <translation>键和值的总长度不能超过 {count} 个字符。</translation>
    </message>
    <message>
      <source>Its outputs are: {names}.</source>
      <translation>可用的输出属性：{names}。</translation>
    </message>
    <message>
      <source>Its outputs could not be read.</source>
      <translation>无法读取其输出。</translation>
    </message>
    <message>
      <source>Its path is computed.</source>
      <translation>其路径是计算得出的。</translation>
    </message>
    <message>
      <source>Its whitelist has no address that has a path to it. Add its clients.</source>
      <translation>其白名单中没有能到达它的地址。请加入其客户端。</translation>
    </message>
    <message>
      <source>JSON allows no comma after the last item. Remove this one.</source>
      <translation>JSON 不允许最后一项之后有逗号。请删除此逗号。</translation>
    </message>
    <message>
      <source>JSON has no comments. Remove this one.</source>
      <translation>JSON 不支持注释。请删除此注释。</translation>
    </message>
    <message>
      <source>Join {listener}</source>
      <translation>加入 {listener}</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Keep mine</source>
      <translation>保留我的版本</translation>
    </message>
    <message>
      <source>Keep the expressions, and set the others</source>
      <translation>保留表达式，只设置其余元素</translation>
    </message>
    <message>
      <source>Keep this key in the system's keyring</source>
      <translation>将此密钥保存到系统密钥环</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Kubernetes cluster</source>
      <translation>Kubernetes 集群</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>模板语法</translation>
    </message>
    <message>
      <source>Last updated</source>
      <translation>更新时间</translation>
    </message>
    <message>
      <source>Latest</source>
      <translation>最新版本</translation>
    </message>
    <message>
      <source>Leave it empty for the template's name.</source>
      <translation>留空则使用模板名称。</translation>
    </message>
    <message>
      <source>Left out for length: {count} more. The text format has them all.</source>
      <translation>因篇幅所限，另有 {count} 项未列出。文本格式包含全部内容。</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Line {line} is not valid JSON.</source>
      <translation>第 {line} 行不是有效的 JSON。</translation>
    </message>
    <message>
      <source>Line {line}: {cause}</source>
      <translation>第 {line} 行：{cause}</translation>
    </message>
    <message>
      <source>Line:</source>
      <translation>行号：</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>关联</translation>
    </message>
    <message>
      <source>Link to</source>
      <translation>关联到</translation>
    </message>
    <message>
      <source>Link to {name}</source>
      <translation>关联到 {name}</translation>
    </message>
    <message>
      <source>Link to…</source>
      <translation>关联到…</translation>
    </message>
    <message>
      <source>Link: through the property or the element that fits the target.</source>
      <translation>关联：通过适合目标的属性或元素。</translation>
    </message>
    <message>
      <source>Linked {names} to {name}.</source>
      <translation>已将 {names} 关联到 {name}。</translation>
    </message>
    <message>
      <source>Links to {types}.</source>
      <translation>可关联到 {types}。</translation>
    </message>
    <message>
      <source>Load balancer</source>
      <translation>负载均衡器</translation>
    </message>
    <message>
      <source>Loading your account's values in {region}…</source>
      <translation>正在加载您的账号在 {region} 的可选值…</translation>
    </message>
    <message>
      <source>Loading…</source>
      <translation>正在加载…</translation>
    </message>
    <message>
      <source>Locals</source>
      <translation>本地值</translation>
    </message>
    <message>
      <source>Looked up for the region</source>
      <translation>按区域自动查询</translation>
    </message>
    <message>
      <source>Looking for the stack…</source>
      <translation>正在查找资源栈…</translation>
    </message>
    <message>
      <source>Loops and functions need more than {limit} steps, which is the limit.</source>
      <translation>循环和函数所需的步数超过上限（{limit} 步）。</translation>
    </message>
    <message>
      <source>Losses</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>Machines</source>
      <translation>机器数</translation>
    </message>
    <message>
      <source>Make a module</source>
      <translation>创建模块</translation>
    </message>
    <message>
      <source>Make a module…</source>
      <translation>创建模块…</translation>
    </message>
    <message>
      <source>Make a plan</source>
      <translation>生成执行计划</translation>
    </message>
    <message>
      <source>Make it a sensitive variable</source>
      <translation>改为敏感变量</translation>
    </message>
    <message>
      <source>Make it a variable</source>
      <translation>改为变量</translation>
    </message>
    <message>
      <source>Make it an input</source>
      <translation>改用输入参数</translation>
    </message>
    <message>
      <source>Management</source>
      <translation>管理与监管</translation>
    </message>
    <message>
      <source>Mapping</source>
      <translation>映射</translation>
    </message>
    <message>
      <source>Mappings</source>
      <translation>映射</translation>
    </message>
    <message>
      <source>Match case</source>
      <translation>区分大小写</translation>
    </message>
    <message>
      <source>Maximize the canvas</source>
      <translation>最大化画布</translation>
    </message>
    <message>
      <source>May be replaced</source>
      <translation>可能被替换</translation>
    </message>
    <message>
      <source>Members of {group}</source>
      <translation>{group} 的成员</translation>
    </message>
    <message>
      <source>Memory (GB)</source>
      <translation>内存 (GB)</translation>
    </message>
    <message>
      <source>Message</source>
      <translation>消息</translation>
    </message>
    <message>
      <source>Minimap</source>
      <translation>缩略图</translation>
    </message>
    <message>
      <source>Mixed</source>
      <translation>多个值</translation>
    </message>
    <message>
      <source>Mixed. Only what all of them have is shown.</source>
      <translation>多个值。仅显示所有元素共有的部分。</translation>
    </message>
    <message>
      <source>Mixed: set in {count} of {total}</source>
      <translation>多个值：{total} 个元素中有 {count} 个已设置</translation>
    </message>
    <message>
      <source>Mixed: {values}</source>
      <translation>多个值：{values}</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>More blocks in the text: {count}</source>
      <translation>文本中还有 {count} 个块</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>移动</translation>
    </message>
    <message>
      <source>Move into</source>
      <translation>移入</translation>
    </message>
    <message>
      <source>Move into…</source>
      <translation>移入…</translation>
    </message>
    <message>
      <source>Move it to a password input</source>
      <translation>改用密码类型的输入参数</translation>
    </message>
    <message>
      <source>Move the standby to another zone</source>
      <translation>将备节点移到另一个可用区</translation>
    </message>
    <message>
      <source>Move {balancer} to {subnet}</source>
      <translation>把 {balancer} 移到 {subnet}</translation>
    </message>
    <message>
      <source>Move {names} to {subnet} too</source>
      <translation>将 {names} 也移到 {subnet}</translation>
    </message>
    <message>
      <source>Moved blocks keep the resources of renamed elements from being replaced.</source>
      <translation>moved 块可避免重命名元素的资源被替换。</translation>
    </message>
    <message>
      <source>Mutually exclusive properties are set together.</source>
      <translation>同时设置了互斥的属性。</translation>
    </message>
    <message>
      <source>NAT gateway</source>
      <translation>NAT 网关</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Name the module's variable for the environment env, and try again.</source>
      <translation>请将模块中表示环境的变量命名为 env，然后重试。</translation>
    </message>
    <message>
      <source>Name:</source>
      <translation>名称：</translation>
    </message>
    <message>
      <source>Needed because of {names}.</source>
      <translation>因 {names} 的取值而需要填写。</translation>
    </message>
    <message>
      <source>Needed by RFS</source>
      <translation>RFS 所需</translation>
    </message>
    <message>
      <source>Needed only if you have renamed elements.</source>
      <translation>仅在重命名过元素时需要。</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>网络</translation>
    </message>
    <message>
      <source>Network ACL</source>
      <translation>网络 ACL</translation>
    </message>
    <message>
      <source>Network ACLs</source>
      <translation>网络 ACL</translation>
    </message>
    <message>
      <source>New Terraform template</source>
      <translation>新建 Terraform 模板</translation>
    </message>
    <message>
      <source>New blueprint</source>
      <translation>新建 AOS 模板</translation>
    </message>
    <message>
      <source>New from a starter</source>
      <translation>从示例新建</translation>
    </message>
    <message>
      <source>New inputs: {names}.</source>
      <translation>已新增输入参数：{names}。</translation>
    </message>
    <message>
      <source>New: {problem}</source>
      <translation>新增：{problem}</translation>
    </message>
    <message>
      <source>Next problem</source>
      <translation>下一个问题</translation>
    </message>
    <message>
      <source>No changes</source>
      <translation>没有变更</translation>
    </message>
    <message>
      <source>No client that it admits on {traffic} gets through. Check the rules and routes of both sides.</source>
      <translation>在 {traffic} 上获准的客户端都无法到达它。请检查两端的规则和路由。</translation>
    </message>
    <message>
      <source>No container</source>
      <translation>不放入容器</translation>
    </message>
    <message>
      <source>No input is missing.</source>
      <translation>没有需要生成的输入参数。</translation>
    </message>
    <message>
      <source>No matching elements.</source>
      <translation>此模板中没有符合要求的元素。</translation>
    </message>
    <message>
      <source>No problems found.</source>
      <translation>未发现问题。</translation>
    </message>
    <message>
      <source>No property links {source} and {target}, so {source} only waits until {target} is created.</source>
      <translation>没有属性可以关联 {source} 和 {target}，因此 {source} 只会等待 {target} 创建完成。</translation>
    </message>
    <message>
      <source>No resource changes. Applying only updates the template, the inputs and the outputs.</source>
      <translation>没有资源会变更。应用后只会更新模板、输入参数和输出参数。</translation>
    </message>
    <message>
      <source>No resource moves from the earlier version.</source>
      <translation>与早先的版本相比，没有资源被移动。</translation>
    </message>
    <message>
      <source>No rules</source>
      <translation>无规则</translation>
    </message>
    <message>
      <source>No space left on device</source>
      <translation>磁盘空间不足</translation>
    </message>
    <message>
      <source>No subnet can be renumbered: its range is an expression, or the VPC has no room for it.</source>
      <translation>没有可重新分配的子网：其网段是表达式，或 VPC 中已无空间。</translation>
    </message>
    <message>
      <source>No subnets</source>
      <translation>无子网</translation>
    </message>
    <message>
      <source>No such file or directory</source>
      <translation>文件或目录不存在</translation>
    </message>
    <message>
      <source>No value of the input's type meets the constraint {name}.</source>
      <translation>该输入参数的类型中没有满足约束 {name} 的值。</translation>
    </message>
    <message>
      <source>Nobody can log in to {host}: it has no key pair and no password. Give it a key pair.</source>
      <translation>无法登录 {host}：它既没有密钥对，也没有密码。请为其指定密钥对。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Not all values of {names} were checked. The limit is {limit} cases for the whole template.</source>
      <translation>未检查 {names} 的全部取值。整个模板最多检查 {limit} 种情形。</translation>
    </message>
    <message>
      <source>Not applied. Line {line}: {cause}</source>
      <translation>未应用。第 {line} 行：{cause}</translation>
    </message>
    <message>
      <source>Not following</source>
      <translation>跟踪已中断</translation>
    </message>
    <message>
      <source>Not pasted: {names}.</source>
      <translation>未粘贴：{names}。</translation>
    </message>
    <message>
      <source>Not priced</source>
      <translation>未计价</translation>
    </message>
    <message>
      <source>Not started</source>
      <translation>未开始</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Nothing can depend on a policy.</source>
      <translation>策略不能被依赖。</translation>
    </message>
    <message>
      <source>Nothing can reach a database or a cache.</source>
      <translation>没有任何来源能访问数据库或缓存。</translation>
    </message>
    <message>
      <source>Nothing can reach {host}. {reason}</source>
      <translation>没有任何来源能访问 {host}。{reason}</translation>
    </message>
    <message>
      <source>Nothing has been deployed to it.</source>
      <translation>尚未向其部署任何内容。</translation>
    </message>
    <message>
      <source>Nothing is applied until you have seen the plan and confirmed it.</source>
      <translation>在您查看并确认执行计划之前，不会应用任何更改。</translation>
    </message>
    <message>
      <source>Nothing is created.</source>
      <translation>不创建任何资源。</translation>
    </message>
    <message>
      <source>Nothing is known of how resources of the type {type} change.</source>
      <translation>不知道 {type} 类型的资源会如何变更。</translation>
    </message>
    <message>
      <source>Nothing is sent unless you agree to that.</source>
      <translation>未经您同意，不会发送任何内容。</translation>
    </message>
    <message>
      <source>Nothing matches the filter.</source>
      <translation>没有符合筛选条件的流量。</translation>
    </message>
    <message>
      <source>Nothing matches.</source>
      <translation>没有匹配项。</translation>
    </message>
    <message>
      <source>Nothing was applied</source>
      <translation>未应用任何更改</translation>
    </message>
    <message>
      <source>Old text</source>
      <translation>旧文本</translation>
    </message>
    <message>
      <source>Old text: {file}, line {line} (read-only)</source>
      <translation>旧文本：{file} 第 {line} 行（只读）</translation>
    </message>
    <message>
      <source>On the canvas: type to add an element, and drag from a port to link it. Arrows move, Ctrl+arrows select and Alt+arrows resize. The wheel zooms, Space+drag pans, and Escape cancels.</source>
      <translation>在画布上：直接键入可添加元素，从连接点拖动可建立关联。方向键移动，Ctrl+方向键选择，Alt+方向键调整大小。滚轮缩放，空格+拖动平移，Esc 取消。</translation>
    </message>
    <message>
      <source>On which port may {source} reach {target}?</source>
      <translation>允许 {source} 访问 {target} 的哪个端口？</translation>
    </message>
    <message>
      <source>One item of a list</source>
      <translation>列表中的一项</translation>
    </message>
    <message>
      <source>One item of {name} must have {key}: {value}.</source>
      <translation>{name} 中必须有一项包含 {key}: {value}。</translation>
    </message>
    <message>
      <source>One of its keys is not valid.</source>
      <translation>其中存在无效的键。</translation>
    </message>
    <message>
      <source>One of two values, chosen by a condition</source>
      <translation>根据条件从两个值中选择一个</translation>
    </message>
    <message>
      <source>One of {names} is required.</source>
      <translation>必须设置 {names} 中的一个。</translation>
    </message>
    <message>
      <source>Only TCP and UDP have ports. Choose the protocol first.</source>
      <translation>只有 TCP 和 UDP 有端口。请先选择协议。</translation>
    </message>
    <message>
      <source>Only a constant can become a variable.</source>
      <translation>只有常量才能改为变量。</translation>
    </message>
    <message>
      <source>Only a for expression in braces makes an object. Replace the square brackets.</source>
      <translation>只有花括号中的 for 表达式才能生成对象。请替换方括号。</translation>
    </message>
    <message>
      <source>Only a plain value or an input can vary by environment.</source>
      <translation>只有普通值或输入参数可以按环境区分。</translation>
    </message>
    <message>
      <source>Only a sample of the {count} combinations of {names} was checked. The limit is {limit} cases for the whole template.</source>
      <translation>{names} 共有 {count} 种组合，只检查了其中一部分。整个模板最多检查 {limit} 种情形。</translation>
    </message>
    <message>
      <source>Only a subnet or a server can be given a way out.</source>
      <translation>只能为子网或服务器开通互联网出口。</translation>
    </message>
    <message>
      <source>Only added resources are priced: not those that stay, change or are deleted.</source>
      <translation>只为新增的资源估价，不包括保留、更改或删除的资源。</translation>
    </message>
    <message>
      <source>Only an IPv4 block has a netmask.</source>
      <translation>只有 IPv4 网段才有子网掩码。</translation>
    </message>
    <message>
      <source>Only for a temporary key</source>
      <translation>仅临时密钥需要</translation>
    </message>
    <message>
      <source>Only one element can be renamed to {name}.</source>
      <translation>只能有一个元素重命名为 {name}。</translation>
    </message>
    <message>
      <source>Only some of these take a security group. Draw an arrow to each.</source>
      <translation>其中只有一部分使用安全组。请分别画箭头。</translation>
    </message>
    <message>
      <source>Only the line endings differ.</source>
      <translation>仅行尾序列不同。</translation>
    </message>
    <message>
      <source>Only the line ends of {name} differ.</source>
      <translation>{name} 只有换行符不同。</translation>
    </message>
    <message>
      <source>Only {names}, with a new group</source>
      <translation>仅 {names}，并新建安全组</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open a design first, to compare the stack with.</source>
      <translation>请先打开要与资源栈比较的设计。</translation>
    </message>
    <message>
      <source>Open findings</source>
      <translation>待处理问题</translation>
    </message>
    <message>
      <source>Open folder</source>
      <translation>打开文件夹</translation>
    </message>
    <message>
      <source>Open folder…</source>
      <translation>打开文件夹…</translation>
    </message>
    <message>
      <source>Open one of its folders, such as {names}.</source>
      <translation>请打开其中的某个子文件夹，例如 {names}。</translation>
    </message>
    <message>
      <source>Open recent</source>
      <translation>打开最近的文件</translation>
    </message>
    <message>
      <source>Open template</source>
      <translation>打开模板</translation>
    </message>
    <message>
      <source>Open templates</source>
      <translation>已打开的模板</translation>
    </message>
    <message>
      <source>Open this version</source>
      <translation>打开此版本</translation>
    </message>
    <message>
      <source>Opens: {traffic}</source>
      <translation>开放：{traffic}</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Options for {name}</source>
      <translation>{name} 的选项</translation>
    </message>
    <message>
      <source>Order</source>
      <translation>顺序</translation>
    </message>
    <message>
      <source>Origin</source>
      <translation>来源</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>Other calls share the module of {name}. Add a variable to it, and set that in each call.</source>
      <translation>{name} 的模块还被其他调用共用。请为其添加变量，并在每个调用中赋值。</translation>
    </message>
    <message>
      <source>Other…</source>
      <translation>其他…</translation>
    </message>
    <message>
      <source>Outbound</source>
      <translation>出方向</translation>
    </message>
    <message>
      <source>Outcome not known</source>
      <translation>结果未知</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>大纲</translation>
    </message>
    <message>
      <source>Output {name} needs a value. Add it under value.</source>
      <translation>输出参数 {name} 缺少值。请在 value 下添加。</translation>
    </message>
    <message>
      <source>Outputs</source>
      <translation>输出参数</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>概览</translation>
    </message>
    <message>
      <source>Package for RFS</source>
      <translation>RFS 模板包</translation>
    </message>
    <message>
      <source>Palette</source>
      <translation>元素库</translation>
    </message>
    <message>
      <source>Parts</source>
      <translation>组成部分</translation>
    </message>
    <message>
      <source>Parts ({count})</source>
      <translation>组成部分（{count}）</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <source>Peered VPCs</source>
      <translation>对等连接的 VPC</translation>
    </message>
    <message>
      <source>Perhaps free</source>
      <translation>可能空闲</translation>
    </message>
    <message>
      <source>Permission denied</source>
      <translation>权限不足</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>图示</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>Plain HTTP would expose what is sent, so it is only for this computer. Use https://.</source>
      <translation>明文 HTTP 会暴露所发送的内容，因此只能用于本机。请使用 https://。</translation>
    </message>
    <message>
      <source>Plan again…</source>
      <translation>重新生成计划…</translation>
    </message>
    <message>
      <source>Plan for the stack {stack} in {region}</source>
      <translation>{region} 中资源栈 {stack} 的执行计划</translation>
    </message>
    <message>
      <source>Plan: {changes}</source>
      <translation>执行计划：{changes}</translation>
    </message>
    <message>
      <source>Planning</source>
      <translation>正在生成执行计划</translation>
    </message>
    <message>
      <source>Policy {name} has no targets. List elements under targets.</source>
      <translation>策略 {name} 没有作用对象。请在 targets 下列出元素。</translation>
    </message>
    <message>
      <source>Ports</source>
      <translation>端口</translation>
    </message>
    <message>
      <source>Ports open (+) or close (−)</source>
      <translation>端口开放（+）或关闭（−）</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Preview the cases that you will deploy.</source>
      <translation>请预览将要部署的情形。</translation>
    </message>
    <message>
      <source>Preview the defaults</source>
      <translation>按默认值预览</translation>
    </message>
    <message>
      <source>Preview this case</source>
      <translation>预览此情形</translation>
    </message>
    <message>
      <source>Previous problem</source>
      <translation>上一个问题</translation>
    </message>
    <message>
      <source>Price</source>
      <translation>价格</translation>
    </message>
    <message>
      <source>Priority</source>
      <translation>优先级</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Problems ({count})</source>
      <translation>问题（{count}）</translation>
    </message>
    <message>
      <source>Problems with these values</source>
      <translation>当前取值下的问题</translation>
    </message>
    <message>
      <source>Project id</source>
      <translation>项目 ID</translation>
    </message>
    <message>
      <source>Properties</source>
      <translation>属性</translation>
    </message>
    <message>
      <source>Protocol</source>
      <translation>协议</translation>
    </message>
    <message>
      <source>Public address</source>
      <translation>公网地址</translation>
    </message>
    <message>
      <source>Put a space after this colon, or put the text in quotes.</source>
      <translation>请在此冒号后加一个空格，或给文本加上引号。</translation>
    </message>
    <message>
      <source>Put this closing brace on a line of its own.</source>
      <translation>请让此右花括号单独占一行。</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>RFS acts with your rights, and needs no key in the provider block. Remove {names} from it.</source>
      <translation>RFS 以您的权限执行，provider 块中不需要密钥。请从中删除 {names}。</translation>
    </message>
    <message>
      <source>RFS advises against nonsensitive(), because it stores and logs values in clear.</source>
      <translation>RFS 不建议使用 nonsensitive()，因为这些值会以明文存储并写入日志。</translation>
    </message>
    <message>
      <source>RFS allows at most 25 modules (50 on the Chinese site), and there are {count}.</source>
      <translation>RFS 最多允许 25 个模块（中国站为 50 个），但现有 {count} 个。</translation>
    </message>
    <message>
      <source>RFS allows modules to nest at most 3 deep.</source>
      <translation>RFS 允许的模块嵌套深度最多为 3 层。</translation>
    </message>
    <message>
      <source>RFS calls this action "{action}", which is not known here.</source>
      <translation>RFS 将此操作称为“{action}”，本程序无法识别。</translation>
    </message>
    <message>
      <source>RFS could not make a plan.</source>
      <translation>RFS 未能生成执行计划。</translation>
    </message>
    <message>
      <source>RFS counts deletions, but does not say what it deletes.</source>
      <translation>RFS 的统计中包含删除操作，但未说明删除哪些资源。</translation>
    </message>
    <message>
      <source>RFS counts {count} resources to delete, but lists only {listed}. Check the plan in the console.</source>
      <translation>RFS 统计有 {count} 个资源要删除，但只列出了 {listed} 个。请在控制台中检查该计划。</translation>
    </message>
    <message>
      <source>RFS creates at most 1,024 instances of one resource.</source>
      <translation>RFS 对一个资源最多创建 1,024 个实例。</translation>
    </message>
    <message>
      <source>RFS does not allow {name}, and the file cannot be written into the template. {cause}</source>
      <translation>RFS 不允许使用 {name}，且无法将该文件写入模板。{cause}</translation>
    </message>
    <message>
      <source>RFS does not allow {name}.</source>
      <translation>RFS 不允许使用 {name}。</translation>
    </message>
    <message>
      <source>RFS does not name the module, so these values may be those of another of {names}.</source>
      <translation>RFS 未指明模块，因此这些值可能属于 {names} 中的另一个。</translation>
    </message>
    <message>
      <source>RFS does not name the module. It is one of {names}.</source>
      <translation>RFS 未指明模块。它是 {names} 中的一个。</translation>
    </message>
    <message>
      <source>RFS forbids a feature, a function or a resource type.</source>
      <translation>使用了 RFS 禁止的特性、函数或资源类型。</translation>
    </message>
    <message>
      <source>RFS gives no price.</source>
      <translation>RFS 未给出价格。</translation>
    </message>
    <message>
      <source>RFS has no pseudo inputs. Set the variable {variable} instead of {place}.</source>
      <translation>RFS 不支持伪参数。请设置变量 {variable} 来代替 {place}。</translation>
    </message>
    <message>
      <source>RFS has not finished in {hours} hours. Look at the stack in the console.</source>
      <translation>RFS 在 {hours} 小时内仍未完成。请在控制台查看该资源栈。</translation>
    </message>
    <message>
      <source>RFS has priced nothing. It prices only the resources that a plan adds.</source>
      <translation>RFS 未给出任何价格。它只为计划新增的资源估价。</translation>
    </message>
    <message>
      <source>RFS has refused the inputs.</source>
      <translation>RFS 拒绝了这些输入参数。</translation>
    </message>
    <message>
      <source>RFS has refused the template.</source>
      <translation>RFS 拒绝了该模板。</translation>
    </message>
    <message>
      <source>RFS is estimating the price…</source>
      <translation>RFS 正在估算价格…</translation>
    </message>
    <message>
      <source>RFS is making the plan…</source>
      <translation>RFS 正在生成执行计划…</translation>
    </message>
    <message>
      <source>RFS lists the added resources as free of charge.</source>
      <translation>RFS 将新增资源列为免费。</translation>
    </message>
    <message>
      <source>RFS needs source = "{source}" in required_providers.</source>
      <translation>RFS 要求在 required_providers 中设置 source = "{source}"。</translation>
    </message>
    <message>
      <source>RFS plans the zip at the address that you give. Nothing checks that it is this design.</source>
      <translation>RFS 按您所填地址上的 zip 包生成计划，不会核对它是否就是当前设计。</translation>
    </message>
    <message>
      <source>RFS reads no files, so the package has these inside its text: {names}.</source>
      <translation>RFS 不读取文件，因此以下文件已写入模板包的文本：{names}。</translation>
    </message>
    <message>
      <source>RFS saves the zip at that address. Nothing checks that it is this design.</source>
      <translation>RFS 保存的是该地址上的 zip 包，不会核对它是否就是当前设计。</translation>
    </message>
    <message>
      <source>RFS stores inputs in clear, and whoever may read the stack can read these: {names}.</source>
      <translation>RFS 以明文保存输入参数，能查看该资源栈的人都能看到：{names}。</translation>
    </message>
    <message>
      <source>RFS stores the template in clear. No values of inputs are sent.</source>
      <translation>RFS 以明文存储模板。不会发送输入参数的值。</translation>
    </message>
    <message>
      <source>RFS takes at most 1 MB of files, unpacked.</source>
      <translation>RFS 要求文件解压后总计不超过 1 MB。</translation>
    </message>
    <message>
      <source>RFS takes at most 1 MB, packed and unpacked. The largest file is {name}.</source>
      <translation>RFS 要求压缩前后均不超过 1 MB。最大的文件是 {name}。</translation>
    </message>
    <message>
      <source>RFS takes at most 100 files, and there are {count}.</source>
      <translation>RFS 最多接受 100 个文件，但现有 {count} 个。</translation>
    </message>
    <message>
      <source>RFS takes its providers from {prefix}, and may not have {name}.</source>
      <translation>RFS 从 {prefix} 获取 Provider，其中可能没有 {name}。</translation>
    </message>
    <message>
      <source>RFS takes names of at most 255 bytes, and paths of 2,048. Rename {name}.</source>
      <translation>RFS 要求名称不超过 255 字节，路径不超过 2,048 字节。请重命名 {name}。</translation>
    </message>
    <message>
      <source>RFS takes only local modules.</source>
      <translation>RFS 只接受本地模块。</translation>
    </message>
    <message>
      <source>RFS's estimate does not list it.</source>
      <translation>RFS 的估价中没有列出它。</translation>
    </message>
    <message>
      <source>RFS's events may show these secrets, because they are not declared sensitive: {names}.</source>
      <translation>以下敏感信息未声明为 sensitive，可能会显示在 RFS 的事件中：{names}。</translation>
    </message>
    <message>
      <source>RFS's reason: {reason}</source>
      <translation>RFS 给出的原因：{reason}</translation>
    </message>
    <message>
      <source>Range</source>
      <translation>网段</translation>
    </message>
    <message>
      <source>Read an attribute of a resource or a block with a dot, not with brackets.</source>
      <translation>请用点号读取资源或块的属性，不要用方括号。</translation>
    </message>
    <message>
      <source>Reading the stack's template…</source>
      <translation>正在读取资源栈的模板…</translation>
    </message>
    <message>
      <source>Reading what {name} has…</source>
      <translation>正在读取 {name} 的资源…</translation>
    </message>
    <message>
      <source>Recent files</source>
      <translation>最近的文件</translation>
    </message>
    <message>
      <source>Recover</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>References</source>
      <translation>引用</translation>
    </message>
    <message>
      <source>References to what was deleted are left to fix, as in {names}.</source>
      <translation>对已删除内容的引用仍需修正，例如 {names}。</translation>
    </message>
    <message>
      <source>Refresh</source>
      <translation>刷新</translation>
    </message>
    <message>
      <source>Region</source>
      <translation>区域</translation>
    </message>
    <message>
      <source>Regional services</source>
      <translation>区域级服务</translation>
    </message>
    <message>
      <source>Reload</source>
      <translation>重新加载</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Remove it.</source>
      <translation>请将其删除。</translation>
    </message>
    <message>
      <source>Remove it. If a resource needs it, give it in a sensitive input.</source>
      <translation>请将其删除。如果资源需要它，请通过敏感输入参数提供。</translation>
    </message>
    <message>
      <source>Remove the default</source>
      <translation>删除默认值</translation>
    </message>
    <message>
      <source>Remove the input</source>
      <translation>删除输入参数</translation>
    </message>
    <message>
      <source>Remove the requirement</source>
      <translation>删除依赖项</translation>
    </message>
    <message>
      <source>Remove the saved key from the system's keyring too?</source>
      <translation>是否同时从系统密钥环中删除保存的密钥？</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>删除 {name}</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>已移除</translation>
    </message>
    <message>
      <source>Removed an entry from {name}.</source>
      <translation>已从 {name} 中移除一项。</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>Rename the column</source>
      <translation>重命名列</translation>
    </message>
    <message>
      <source>Rename the row</source>
      <translation>重命名行</translation>
    </message>
    <message>
      <source>Renamed</source>
      <translation>已重命名</translation>
    </message>
    <message>
      <source>Renumber the subnets</source>
      <translation>重新分配子网网段</translation>
    </message>
    <message>
      <source>Renumber the subnets of {name}? Their addresses, rules and routes follow.</source>
      <translation>是否重新分配 {name} 的子网网段？相关的地址、规则和路由会随之更改。</translation>
    </message>
    <message>
      <source>Renumber what uses the old range of {name}?</source>
      <translation>是否更改仍使用 {name} 原网段的值？</translation>
    </message>
    <message>
      <source>Renumber: {moves}</source>
      <translation>重新分配：{moves}</translation>
    </message>
    <message>
      <source>Renumbered values: {count}.</source>
      <translation>已更改 {count} 个值。</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Replace all</source>
      <translation>全部替换</translation>
    </message>
    <message>
      <source>Replace it</source>
      <translation>覆盖</translation>
    </message>
    <message>
      <source>Replace it with an input</source>
      <translation>替换为输入参数</translation>
    </message>
    <message>
      <source>Replace the expressions too</source>
      <translation>连同表达式一起替换</translation>
    </message>
    <message>
      <source>Replace the file with the output of `tofu providers schema -json`, or remove it.</source>
      <translation>请用 `tofu providers schema -json` 的输出替换该文件，或将其删除。</translation>
    </message>
    <message>
      <source>Replace with</source>
      <translation>替换为</translation>
    </message>
    <message>
      <source>Replaced</source>
      <translation>被替换</translation>
    </message>
    <message>
      <source>Replication is a setting of the database. Change it in Properties.</source>
      <translation>主备复制是数据库的一项设置。请在“属性”中修改。</translation>
    </message>
    <message>
      <source>Reset the panels</source>
      <translation>重置面板布局</translation>
    </message>
    <message>
      <source>Reset to defaults</source>
      <translation>恢复默认值</translation>
    </message>
    <message>
      <source>Resize</source>
      <translation>调整大小</translation>
    </message>
    <message>
      <source>Resource</source>
      <translation>资源</translation>
    </message>
    <message>
      <source>Resources</source>
      <translation>资源</translation>
    </message>
    <message>
      <source>Review the changes</source>
      <translation>审查变更</translation>
    </message>
    <message>
      <source>Rollback failed</source>
      <translation>回滚失败</translation>
    </message>
    <message>
      <source>Rolling back</source>
      <translation>正在回滚</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Rules ({count})</source>
      <translation>规则（{count}）</translation>
    </message>
    <message>
      <source>SSH, RDP and the database ports</source>
      <translation>SSH、RDP 和数据库端口</translation>
    </message>
    <message>
      <source>SSH, RDP or a database port</source>
      <translation>SSH、RDP 或数据库端口</translation>
    </message>
    <message>
      <source>SSH, RDP or a database port is open to every address.</source>
      <translation>SSH、RDP 或数据库端口对所有地址开放。</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>另存为</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <source>Save in folder</source>
      <translation>保存到文件夹</translation>
    </message>
    <message>
      <source>Save the changes to {name}?</source>
      <translation>是否保存对 {name} 的更改？</translation>
    </message>
    <message>
      <source>Save there</source>
      <translation>仍保存到此处</translation>
    </message>
    <message>
      <source>Save to the library</source>
      <translation>保存到模板库</translation>
    </message>
    <message>
      <source>Save to the library…</source>
      <translation>保存到模板库…</translation>
    </message>
    <message>
      <source>Saved as {version} of {name} in {region}.</source>
      <translation>已保存为 {region} 中 {name} 的 {version}。</translation>
    </message>
    <message>
      <source>Saved the files of the text pane. Copy any others that the template reads, such as scripts.</source>
      <translation>已保存文本面板中的文件。模板读取的其他文件（如脚本）请自行复制。</translation>
    </message>
    <message>
      <source>Saved: {names}.</source>
      <translation>已保存：{names}。</translation>
    </message>
    <message>
      <source>Saving would replace that change.</source>
      <translation>保存将覆盖该更改。</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>Schema</source>
      <translation>类型定义</translation>
    </message>
    <message>
      <source>Search by name or type</source>
      <translation>按名称或类型搜索</translation>
    </message>
    <message>
      <source>Search elements</source>
      <translation>搜索元素</translation>
    </message>
    <message>
      <source>Secret key</source>
      <translation>秘密访问密钥（SK）</translation>
    </message>
    <message>
      <source>Security</source>
      <translation>安全</translation>
    </message>
    <message>
      <source>Security group</source>
      <translation>安全组</translation>
    </message>
    <message>
      <source>Security groups</source>
      <translation>安全组</translation>
    </message>
    <message>
      <source>Security groups that exist already may allow more: {names}.</source>
      <translation>已有的安全组可能放通更多流量：{names}。</translation>
    </message>
    <message>
      <source>Security token</source>
      <translation>安全令牌</translation>
    </message>
    <message>
      <source>Select a host that these inputs create.</source>
      <translation>请选择在当前输入下会创建的主机。</translation>
    </message>
    <message>
      <source>Select a host, a subnet, a range or the internet first.</source>
      <translation>请先选择主机、子网、网段或互联网。</translation>
    </message>
    <message>
      <source>Select a subnet, or a host in one, that these inputs create.</source>
      <translation>请选择在当前输入下会创建的子网，或其中的主机。</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>全选</translation>
    </message>
    <message>
      <source>Select all of this type</source>
      <translation>选择所有同类型元素</translation>
    </message>
    <message>
      <source>Select an element or an input, and choose Find usages.</source>
      <translation>请选择一个元素或输入参数，然后执行“查找引用”。</translation>
    </message>
    <message>
      <source>Select an element to see its properties.</source>
      <translation>选择一个元素以查看其属性。</translation>
    </message>
    <message>
      <source>Select elements of one module.</source>
      <translation>请选择同一模块中的元素。</translation>
    </message>
    <message>
      <source>Select one element first.</source>
      <translation>请先选择一个元素。</translation>
    </message>
    <message>
      <source>Select shapes in the same container.</source>
      <translation>请选择同一容器中的图形。</translation>
    </message>
    <message>
      <source>Select the elements for the module first.</source>
      <translation>请先选择要放入模块的元素。</translation>
    </message>
    <message>
      <source>Selected types</source>
      <translation>所选类型</translation>
    </message>
    <message>
      <source>Sending the design…</source>
      <translation>正在发送设计…</translation>
    </message>
    <message>
      <source>Server</source>
      <translation>云服务器</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Set one of {names}.</source>
      <translation>请设置以下参数之一：{names}。</translation>
    </message>
    <message>
      <source>Set only one of {names}.</source>
      <translation>以下参数只能设置一个：{names}。</translation>
    </message>
    <message>
      <source>Set the version</source>
      <translation>设置版本</translation>
    </message>
    <message>
      <source>Set {name}</source>
      <translation>设置 {name}</translation>
    </message>
    <message>
      <source>Several files declare the same name. If they are alternative templates, open just one.</source>
      <translation>多个文件声明了相同的名称。如果它们是互为备选的模板，请只打开其中一个。</translation>
    </message>
    <message>
      <source>Several values joined as text</source>
      <translation>将多个值拼接为文本</translation>
    </message>
    <message>
      <source>Severity</source>
      <translation>级别</translation>
    </message>
    <message>
      <source>Shortcuts</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>全部显示</translation>
    </message>
    <message>
      <source>Show changes</source>
      <translation>查看变更</translation>
    </message>
    <message>
      <source>Show in the text</source>
      <translation>在文本中显示</translation>
    </message>
    <message>
      <source>Show or hide</source>
      <translation>显示或隐藏</translation>
    </message>
    <message>
      <source>Show or hide the bottom panels</source>
      <translation>显示或隐藏底部面板</translation>
    </message>
    <message>
      <source>Show or hide the legend</source>
      <translation>显示或隐藏图例</translation>
    </message>
    <message>
      <source>Show the comparison</source>
      <translation>显示比较结果</translation>
    </message>
    <message>
      <source>Show the deployment</source>
      <translation>显示部署</translation>
    </message>
    <message>
      <source>Show the prices</source>
      <translation>显示价格</translation>
    </message>
    <message>
      <source>Shows the value as asterisks.</source>
      <translation>以星号显示该值。</translation>
    </message>
    <message>
      <source>Sign in</source>
      <translation>登录</translation>
    </message>
    <message>
      <source>Sign in again…</source>
      <translation>重新登录…</translation>
    </message>
    <message>
      <source>Sign in to Huawei Cloud</source>
      <translation>登录华为云</translation>
    </message>
    <message>
      <source>Sign in…</source>
      <translation>登录…</translation>
    </message>
    <message>
      <source>Sign out</source>
      <translation>退出登录</translation>
    </message>
    <message>
      <source>Signed in to {region} with {key}</source>
      <translation>已使用{key}登录 {region}</translation>
    </message>
    <message>
      <source>Sizes</source>
      <translation>规格与容量</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>已跳过</translation>
    </message>
    <message>
      <source>So losses are judged by type alone, and traffic is not compared.</source>
      <translation>因此仅按类型判断损失，且不比较流量。</translation>
    </message>
    <message>
      <source>So traffic is not compared.</source>
      <translation>因此不比较流量。</translation>
    </message>
    <message>
      <source>Some inputs have too many combinations, so only a sample was checked.</source>
      <translation>部分输入参数的组合过多，因此只检查了其中一部分。</translation>
    </message>
    <message>
      <source>Some of the blueprint cannot be exported:</source>
      <translation>模板的部分内容无法导出：</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>源地址</translation>
    </message>
    <message>
      <source>Source or destination</source>
      <translation>源地址或目的地址</translation>
    </message>
    <message>
      <source>Spread across zones</source>
      <translation>分布到多个可用区</translation>
    </message>
    <message>
      <source>Stack</source>
      <translation>资源栈</translation>
    </message>
    <message>
      <source>Stack {stack} in {region}</source>
      <translation>{region} 中的资源栈 {stack}</translation>
    </message>
    <message>
      <source>Stacks</source>
      <translation>资源栈</translation>
    </message>
    <message>
      <source>Stacks…</source>
      <translation>资源栈…</translation>
    </message>
    <message>
      <source>Standby</source>
      <translation>备节点</translation>
    </message>
    <message>
      <source>Start from a Terraform template</source>
      <translation>从 Terraform 模板开始</translation>
    </message>
    <message>
      <source>Start from an AOS blueprint</source>
      <translation>从 AOS 模板开始</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Still checking…</source>
      <translation>仍在检查…</translation>
    </message>
    <message>
      <source>Still in the old range, to change by hand: {names}.</source>
      <translation>以下值仍在原网段中，请手动修改：{names}。</translation>
    </message>
    <message>
      <source>Storage</source>
      <translation>存储</translation>
    </message>
    <message>
      <source>Storage (GB)</source>
      <translation>存储 (GB)</translation>
    </message>
    <message>
      <source>Store layout in template</source>
      <translation>将布局写入模板</translation>
    </message>
    <message>
      <source>Subnet</source>
      <translation>子网</translation>
    </message>
    <message>
      <source>Subnet {name}</source>
      <translation>子网 {name}</translation>
    </message>
    <message>
      <source>Subnets whose ranges the template does not give may lie here.</source>
      <translation>模板未给出网段的子网可能位于此处。</translation>
    </message>
    <message>
      <source>Switch between Resources and Architecture</source>
      <translation>在资源视图和架构视图之间切换</translation>
    </message>
    <message>
      <source>System default</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>TCP 443: the servers end TLS</source>
      <translation>TCP 443：由服务器终结 TLS</translation>
    </message>
    <message>
      <source>Template</source>
      <translation>模板</translation>
    </message>
    <message>
      <source>Template library</source>
      <translation>模板库</translation>
    </message>
    <message>
      <source>Template library…</source>
      <translation>模板库…</translation>
    </message>
    <message>
      <source>Template text</source>
      <translation>模板文本</translation>
    </message>
    <message>
      <source>Templates</source>
      <translation>模板</translation>
    </message>
    <message>
      <source>Templates include each other more than {limit} deep, which is the limit.</source>
      <translation>模板相互包含的深度超过上限（{limit} 层）。</translation>
    </message>
    <message>
      <source>Terraform cannot compare a value whose type varies. Put all of its values in quotes.</source>
      <translation>Terraform 无法比较类型不固定的值。请给所有取值加上引号。</translation>
    </message>
    <message>
      <source>Terraform cannot make the input {name} immutable.</source>
      <translation>Terraform 无法将输入参数 {name} 设为不可更改。</translation>
    </message>
    <message>
      <source>Terraform does not accept the byte order mark of {file}. Save it as UTF-8 without one.</source>
      <translation>Terraform 不接受 {file} 的字节顺序标记（BOM）。请保存为不带 BOM 的 UTF-8。</translation>
    </message>
    <message>
      <source>Terraform does not read {name} unless it is asked to, so its folder is opened without it.</source>
      <translation>除非明确指定，否则 Terraform 不会读取 {name}，因此打开其文件夹时未包含它。</translation>
    </message>
    <message>
      <source>Terraform has no semicolons. Use a line break, or a comma between items.</source>
      <translation>Terraform 不使用分号。请换行，或在各项之间使用逗号。</translation>
    </message>
    <message>
      <source>Terraform ignores a file with this name. Rename it, with .tf in lower case.</source>
      <translation>Terraform 会忽略此名称的文件。请重命名，并使用小写的 .tf 后缀。</translation>
    </message>
    <message>
      <source>Terraform keeps its layout in a file of its own.</source>
      <translation>Terraform 的布局保存在单独的文件中。</translation>
    </message>
    <message>
      <source>Terraform or OpenTofu</source>
      <translation>Terraform 或 OpenTofu</translation>
    </message>
    <message>
      <source>Terraform requires literal names for the element and its attribute.</source>
      <translation>Terraform 要求元素及其输出属性的名称为字面值。</translation>
    </message>
    <message>
      <source>Terraform requires the variables of replace to be a literal map.</source>
      <translation>Terraform 要求 replace 的变量是以字面值写出的字典。</translation>
    </message>
    <message>
      <source>Terraform reserves the name {name}. Choose another.</source>
      <translation>{name} 是 Terraform 的保留名称。请换一个。</translation>
    </message>
    <message>
      <source>Terraform's regular expressions cannot express this pattern.</source>
      <translation>Terraform 不支持此正则表达式的写法。</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>Text encoded as Base64</source>
      <translation>经 Base64 编码的文本</translation>
    </message>
    <message>
      <source>Text split into a list</source>
      <translation>将文本拆分为列表</translation>
    </message>
    <message>
      <source>Text with its variables filled in</source>
      <translation>替换变量后的文本</translation>
    </message>
    <message>
      <source>That is not a region's id. Give one such as cn-north-4 or ap-southeast-3.</source>
      <translation>这不是区域 ID。请填写 cn-north-4 或 ap-southeast-3 这样的 ID。</translation>
    </message>
    <message>
      <source>The Changes panel has the rest.</source>
      <translation>其余内容请见“变更”面板。</translation>
    </message>
    <message>
      <source>The Chinese site of RFS allows at most 1,024 instances of one block.</source>
      <translation>RFS 中国站允许单个块最多有 1,024 个实例。</translation>
    </message>
    <message>
      <source>The Chinese site of RFS does not allow {name}.</source>
      <translation>RFS 中国站不允许使用 {name}。</translation>
    </message>
    <message>
      <source>The Chinese translation is model-made. The icons are Material Design Icons.</source>
      <translation>中文翻译由模型生成。图标来自 Material Design Icons。</translation>
    </message>
    <message>
      <source>The Terraform export does not support this type.</source>
      <translation>Terraform 导出不支持此类型。</translation>
    </message>
    <message>
      <source>The VPCs {one} and {other} both take their range from the input {name}, so traffic between them cannot be routed. Give one of them another range.</source>
      <translation>VPC {one} 与 {other} 的网段都取自输入参数 {name}，两者之间的流量无法路由。请为其中一个指定其他网段。</translation>
    </message>
    <message>
      <source>The `node_templates` section is missing.</source>
      <translation>缺少 `node_templates` 段。</translation>
    </message>
    <message>
      <source>The access key</source>
      <translation>访问密钥 ID</translation>
    </message>
    <message>
      <source>The account has as many stacks as it may. Delete one first.</source>
      <translation>该账号的资源栈数量已达上限。请先删除一个。</translation>
    </message>
    <message>
      <source>The account has no project in {region}. Choose another region, or give the project's id.</source>
      <translation>该账号在 {region} 没有项目。请选择其他区域，或填写项目 ID。</translation>
    </message>
    <message>
      <source>The added resources cost about {amount} a month, plus what is not in that total ({gaps}).</source>
      <translation>新增资源每月约 {amount}，另有未计入的费用（{gaps}）。</translation>
    </message>
    <message>
      <source>The added resources cost about {amount} a month.</source>
      <translation>新增资源每月约 {amount}。</translation>
    </message>
    <message>
      <source>The address must be https:// and a host's name, with no user name and no spaces.</source>
      <translation>地址必须是 https:// 加主机名，且不含用户名和空格。</translation>
    </message>
    <message>
      <source>The address ranges of peered VPCs, or of the two ends of a VPN, overlap.</source>
      <translation>对等连接的 VPC 或 VPN 两端的网段重叠。</translation>
    </message>
    <message>
      <source>The addresses of {name} are not known. Add the rule in its group.</source>
      <translation>{name} 的地址未知。请在其安全组中添加规则。</translation>
    </message>
    <message>
      <source>The addresses that may connect</source>
      <translation>允许连接的地址</translation>
    </message>
    <message>
      <source>The attribute {name} is required.</source>
      <translation>缺少必需的属性 {name}。</translation>
    </message>
    <message>
      <source>The block has no host with this number.</source>
      <translation>该网段中没有此编号的主机。</translation>
    </message>
    <message>
      <source>The block has no room for all of these subnets.</source>
      <translation>该网段容纳不下所有这些子网。</translation>
    </message>
    <message>
      <source>The block has no subnet with this number.</source>
      <translation>该网段中没有此编号的子网。</translation>
    </message>
    <message>
      <source>The blueprint has no element named {name}.</source>
      <translation>模板中没有名为 {name} 的元素。</translation>
    </message>
    <message>
      <source>The blueprint has {value}.</source>
      <translation>模板中的值为 {value}。</translation>
    </message>
    <message>
      <source>The blueprint's description</source>
      <translation>模板的描述</translation>
    </message>
    <message>
      <source>The call of {function} failed: {reason}</source>
      <translation>调用 {function} 失败：{reason}</translation>
    </message>
    <message>
      <source>The certificate of {host} is not trusted. REQUESTS_CA_BUNDLE may name your own authority's.</source>
      <translation>{host} 的证书不受信任。可用 REQUESTS_CA_BUNDLE 指定您自己的 CA 证书。</translation>
    </message>
    <message>
      <source>The certificates cannot be read. Check REQUESTS_CA_BUNDLE.</source>
      <translation>无法读取证书。请检查 REQUESTS_CA_BUNDLE。</translation>
    </message>
    <message>
      <source>The changes are on the clipboard, as Markdown.</source>
      <translation>变更已以 Markdown 格式复制到剪贴板。</translation>
    </message>
    <message>
      <source>The checks find nothing.</source>
      <translation>检查未发现问题。</translation>
    </message>
    <message>
      <source>The clipboard contains no elements.</source>
      <translation>剪贴板中没有元素。</translation>
    </message>
    <message>
      <source>The clipboard contains no elements. Line {line}: {cause}</source>
      <translation>剪贴板中没有元素。第 {line} 行：{cause}</translation>
    </message>
    <message>
      <source>The clipboard holds no Terraform resources.</source>
      <translation>剪贴板中没有 Terraform 资源。</translation>
    </message>
    <message>
      <source>The cloud has refused the key. Check the key, its token and project, and the computer's clock.</source>
      <translation>云服务拒绝了该密钥。请检查密钥及其令牌和项目，以及本机的时间。</translation>
    </message>
    <message>
      <source>The cloud has refused the request.</source>
      <translation>云服务拒绝了该请求。</translation>
    </message>
    <message>
      <source>The cloud is refusing requests because there are too many. Try again later.</source>
      <translation>请求过多，云服务暂不受理。请稍后重试。</translation>
    </message>
    <message>
      <source>The cloud reserves five addresses in each subnet. Every machine and standby takes one, and a managed service may take more.</source>
      <translation>云平台在每个子网中保留五个地址。每台机器和备机各占一个，托管服务可能占用更多。</translation>
    </message>
    <message>
      <source>The comment on line {line} of {file} contains a secret. Remove it.</source>
      <translation>{file} 第 {line} 行的注释包含敏感信息。请将其删除。</translation>
    </message>
    <message>
      <source>The condition checks nothing. It must refer to a variable, a resource or another value.</source>
      <translation>该条件未检查任何内容。它必须引用变量、资源或其他值。</translation>
    </message>
    <message>
      <source>The condition is false.</source>
      <translation>条件不成立。</translation>
    </message>
    <message>
      <source>The condition must refer to {name}, the variable that it validates.</source>
      <translation>条件必须引用它所校验的变量 {name}。</translation>
    </message>
    <message>
      <source>The condition {name} cannot be exported.</source>
      <translation>无法导出条件 {name}。</translation>
    </message>
    <message>
      <source>The connection to {host} ended without a reply.</source>
      <translation>与 {host} 的连接已断开，未收到响应。</translation>
    </message>
    <message>
      <source>The connections that may be opened, and what allows each. Their replies are allowed too.</source>
      <translation>可以发起的连接及其放通依据。相应的响应流量同样放通。</translation>
    </message>
    <message>
      <source>The constraint {name} is unknown or malformed.</source>
      <translation>约束 {name} 未知或格式有误。</translation>
    </message>
    <message>
      <source>The constraint {name} would write the secret into the template.</source>
      <translation>约束 {name} 会把敏感信息写入模板。</translation>
    </message>
    <message>
      <source>The control character U+{code} is not allowed.</source>
      <translation>不允许使用控制字符 U+{code}。</translation>
    </message>
    <message>
      <source>The data source of a check block cannot have {name}. Remove it.</source>
      <translation>check 块中的数据源不能有 {name}。请将其删除。</translation>
    </message>
    <message>
      <source>The default has the wrong type for this input.</source>
      <translation>默认值与输入参数的类型不匹配。</translation>
    </message>
    <message>
      <source>The default is not valid. {cause}</source>
      <translation>默认值无效。{cause}</translation>
    </message>
    <message>
      <source>The default of input {name} is not valid here.</source>
      <translation>输入参数 {name} 的默认值在此处无效。</translation>
    </message>
    <message>
      <source>The default of the input {name} is not copied, because it is a secret and RFS stores templates in plain text. Set the variable when you deploy.</source>
      <translation>输入参数 {name} 是敏感信息，而 RFS 以明文保存模板，因此未复制其默认值。请在部署时设置该变量。</translation>
    </message>
    <message>
      <source>The default of {name} is not valid.</source>
      <translation>{name} 的默认值无效。</translation>
    </message>
    <message>
      <source>The defaults of {name} differ, and its value is not known. Give the inputs to see the effect.</source>
      <translation>{name} 的默认值不同，而它的值未知。请提供输入以查看影响。</translation>
    </message>
    <message>
      <source>The deletion has begun and may go on, but it cannot be followed.</source>
      <translation>删除已开始，可能仍在进行，但无法跟踪其进度。</translation>
    </message>
    <message>
      <source>The deletion has failed. The stack still has some of its resources.</source>
      <translation>删除失败。资源栈中仍有部分资源。</translation>
    </message>
    <message>
      <source>The deployment has failed, and RFS has rolled it back.</source>
      <translation>部署失败，RFS 已将其回滚。</translation>
    </message>
    <message>
      <source>The deployment has failed, and so has its rollback. Check the stack's resources.</source>
      <translation>部署失败，回滚也失败了。请检查资源栈的资源。</translation>
    </message>
    <message>
      <source>The deployment has failed. What it has created stays in the stack.</source>
      <translation>部署失败。已创建的资源仍保留在资源栈中。</translation>
    </message>
    <message>
      <source>The deployment may be going on in RFS, but it cannot be followed. {cause}</source>
      <translation>部署可能仍在 RFS 中进行，但目前无法跟踪。{cause}</translation>
    </message>
    <message>
      <source>The deployment of {stack} goes on in RFS.</source>
      <translation>{stack} 的部署会在 RFS 中继续。</translation>
    </message>
    <message>
      <source>The design allows no traffic.</source>
      <translation>此设计未放通任何流量。</translation>
    </message>
    <message>
      <source>The design cannot be deployed.</source>
      <translation>无法部署该设计。</translation>
    </message>
    <message>
      <source>The design cannot be deployed. Click a problem to go to it ({count}).</source>
      <translation>无法部署该设计。单击问题可转到其位置（{count}）。</translation>
    </message>
    <message>
      <source>The design cannot be evaluated with the stack's values. Give its inputs values of their own.</source>
      <translation>无法用资源栈的值对设计求值。请为其输入另行提供值。</translation>
    </message>
    <message>
      <source>The design cannot be exported.</source>
      <translation>无法导出该设计。</translation>
    </message>
    <message>
      <source>The design cannot be saved in the library.</source>
      <translation>无法将设计保存到模板库。</translation>
    </message>
    <message>
      <source>The design cannot be saved in the library. Click a problem to go to it ({count}).</source>
      <translation>无法将设计保存到模板库。单击问题可转到其位置（{count}）。</translation>
    </message>
    <message>
      <source>The design has been edited since the plan was made. Plan again, or undo the edit.</source>
      <translation>生成执行计划之后，设计已被修改。请重新生成计划，或撤销修改。</translation>
    </message>
    <message>
      <source>The design has errors, or parts that its export leaves out, so this result may be wrong.</source>
      <translation>设计有错误，或有导出时省略的部分，因此结果可能不正确。</translation>
    </message>
    <message>
      <source>The design has errors, so it is not sent.</source>
      <translation>设计中有错误，因此未发送。</translation>
    </message>
    <message>
      <source>The design has local modules, which cannot go into one text.</source>
      <translation>该设计包含本地模块，无法合并为一个文本。</translation>
    </message>
    <message>
      <source>The design has no VPC.</source>
      <translation>此设计没有 VPC。</translation>
    </message>
    <message>
      <source>The design has no machines.</source>
      <translation>此设计没有机器。</translation>
    </message>
    <message>
      <source>The design is empty. To remove all that a stack has, delete the stack.</source>
      <translation>设计是空的。如需移除资源栈的全部资源，请删除该资源栈。</translation>
    </message>
    <message>
      <source>The design no longer has this.</source>
      <translation>设计中已不再有此项。</translation>
    </message>
    <message>
      <source>The design no longer has {names}.</source>
      <translation>设计中已不再有 {names}。</translation>
    </message>
    <message>
      <source>The design or an input has the key that you are signed in with, and RFS would store it in clear.</source>
      <translation>设计或某个输入参数中含有当前登录所用的密钥，RFS 会以明文保存它。</translation>
    </message>
    <message>
      <source>The design that was deployed could not be opened here.</source>
      <translation>无法在此打开所部署的设计。</translation>
    </message>
    <message>
      <source>The design's provider is set to {own}, and the stack would be in {region}. Make them the same.</source>
      <translation>设计中 Provider 的区域是 {own}，而资源栈位于 {region}。请使两者一致。</translation>
    </message>
    <message>
      <source>The download is larger than any template that RFS takes.</source>
      <translation>下载的内容超过了 RFS 允许的模板大小。</translation>
    </message>
    <message>
      <source>The drawing is incomplete. {file}, line {line}, column {column}: {cause}</source>
      <translation>画布不完整。{file} 第 {line} 行，第 {column} 列：{cause}</translation>
    </message>
    <message>
      <source>The drawing is out of date. Line {line}, column {column}: {cause}</source>
      <translation>画布未更新。第 {line} 行，第 {column} 列：{cause}</translation>
    </message>
    <message>
      <source>The drawing is out of date. {file}, line {line}, column {column}: {cause}</source>
      <translation>画布未更新。{file} 第 {line} 行，第 {column} 列：{cause}</translation>
    </message>
    <message>
      <source>The earlier version cannot be read. {cause}</source>
      <translation>无法读取早先的版本。{cause}</translation>
    </message>
    <message>
      <source>The earlier version has no element {name}.</source>
      <translation>早先的版本中没有元素 {name}。</translation>
    </message>
    <message>
      <source>The earlier version must be a blueprint too.</source>
      <translation>早先的版本也必须是 AOS 模板。</translation>
    </message>
    <message>
      <source>The earlier version's export leaves out {name}, so it is not moved.</source>
      <translation>早先版本的导出结果不含 {name}，因此不会移动它。</translation>
    </message>
    <message>
      <source>The element is created only if this condition holds.</source>
      <translation>仅当此条件成立时才创建该元素。</translation>
    </message>
    <message>
      <source>The encoding cannot hold some of its characters.</source>
      <translation>该编码无法表示其中的某些字符。</translation>
    </message>
    <message>
      <source>The entry {name} is missing, malformed or nested too deeply.</source>
      <translation>条目 {name} 缺失、格式有误或嵌套过深。</translation>
    </message>
    <message>
      <source>The environment must be one of: {names}.</source>
      <translation>环境必须是以下之一：{names}。</translation>
    </message>
    <message>
      <source>The export does not cover {names}, so the effect is not known.</source>
      <translation>导出不包含 {names}，因此影响未知。</translation>
    </message>
    <message>
      <source>The export does not recognize this property.</source>
      <translation>导出时无法识别此属性。</translation>
    </message>
    <message>
      <source>The export does not support the type {type}.</source>
      <translation>不支持导出类型 {type}。</translation>
    </message>
    <message>
      <source>The export does not use the input {name}, so it has no variable.</source>
      <translation>导出结果未使用输入参数 {name}，因此未生成对应的变量。</translation>
    </message>
    <message>
      <source>The export failed.</source>
      <translation>导出失败。</translation>
    </message>
    <message>
      <source>The export lacks the earlier resources of {name}, so they would be deleted.</source>
      <translation>导出结果中没有 {name} 早先的资源，因此它们将被删除。</translation>
    </message>
    <message>
      <source>The expressions are nested too deeply to compare.</source>
      <translation>表达式嵌套太深，无法比较。</translation>
    </message>
    <message>
      <source>The expressions are nested too deeply to evaluate.</source>
      <translation>表达式嵌套过深，无法求值。</translation>
    </message>
    <message>
      <source>The file cannot be read: {reason}.</source>
      <translation>无法读取文件：{reason}。</translation>
    </message>
    <message>
      <source>The file cannot be saved as {name}, because saving does not change its format.</source>
      <translation>保存不会转换格式，因此无法另存为 {name}。</translation>
    </message>
    <message>
      <source>The file cannot be written: {reason}.</source>
      <translation>无法写入文件：{reason}。</translation>
    </message>
    <message>
      <source>The file contains more than a million values with its aliases expanded, which is the limit.</source>
      <translation>展开别名后，文件中值的数量超过上限（100 万个）。</translation>
    </message>
    <message>
      <source>The file contains more than a million values, which is the limit.</source>
      <translation>文件中值的数量超过上限（100 万个）。</translation>
    </message>
    <message>
      <source>The file contains several YAML documents, and AOS accepts only one. Split the file.</source>
      <translation>文件包含多个 YAML 文档，而 AOS 只接受一个。请拆分文件。</translation>
    </message>
    <message>
      <source>The file has a syntax error.</source>
      <translation>文件有语法错误。</translation>
    </message>
    <message>
      <source>The file is larger than 10 MB (unpacked), which is the limit.</source>
      <translation>文件（解压后）的大小超过上限（10 MB）。</translation>
    </message>
    <message>
      <source>The file is larger than {limit} MB. Export fewer providers at a time.</source>
      <translation>文件大于 {limit} MB。请减少一次导出的 Provider 数量。</translation>
    </message>
    <message>
      <source>The file is nested more than {limit} levels deep, which is the limit.</source>
      <translation>文件的嵌套深度超过上限（{limit} 层）。</translation>
    </message>
    <message>
      <source>The files are larger than 10 MB in all, which is the limit.</source>
      <translation>文件的总大小超过上限（10 MB）。</translation>
    </message>
    <message>
      <source>The files cannot go as one text, because {name} in {file} might mean something else there.</source>
      <translation>这些文件无法合并为一个文本，因为 {file} 中的 {name} 在合并后含义可能改变。</translation>
    </message>
    <message>
      <source>The first availability zone</source>
      <translation>第一个可用区</translation>
    </message>
    <message>
      <source>The first rule that matches wins. What no rule allows is denied at the subnet's border.</source>
      <translation>以第一条匹配的规则为准。没有规则允许的流量在子网边界被拒绝。</translation>
    </message>
    <message>
      <source>The flavor of a server, a cluster or a database is not a code or an ID.</source>
      <translation>云服务器、集群或数据库的规格既不是规格编码，也不是 ID。</translation>
    </message>
    <message>
      <source>The folder {folder} does not exist, or has no Terraform files.</source>
      <translation>文件夹 {folder} 不存在，或其中没有 Terraform 文件。</translation>
    </message>
    <message>
      <source>The format string uses {used} values, but the call gives {given}.</source>
      <translation>格式字符串使用 {used} 个值，但调用提供了 {given} 个。</translation>
    </message>
    <message>
      <source>The git program was not found. Install it, or use a copy of the earlier version.</source>
      <translation>找不到 git 程序。请安装 git，或使用早先版本的副本。</translation>
    </message>
    <message>
      <source>The group that the field appears under at stack creation.</source>
      <translation>创建堆栈时该字段所在的分组。</translation>
    </message>
    <message>
      <source>The health check of {balancer} cannot reach some members, which then get no traffic. {reason}</source>
      <translation>{balancer} 的健康检查无法访问部分后端云服务器，它们将收不到流量。{reason}</translation>
    </message>
    <message>
      <source>The id of the VPC that has the subnet</source>
      <translation>子网所在 VPC 的 ID</translation>
    </message>
    <message>
      <source>The id of the account.</source>
      <translation>账号 ID。</translation>
    </message>
    <message>
      <source>The id of the image that the servers start from</source>
      <translation>服务器所用镜像的 ID</translation>
    </message>
    <message>
      <source>The id of the project that holds the stack.</source>
      <translation>堆栈所属项目的 ID。</translation>
    </message>
    <message>
      <source>The id of the user who creates the stack.</source>
      <translation>创建堆栈的用户的 ID。</translation>
    </message>
    <message>
      <source>The id or name of another element</source>
      <translation>其他元素的 ID 或名称</translation>
    </message>
    <message>
      <source>The index is out of range: the number of items is {count}.</source>
      <translation>索引越界：元素个数为 {count}。</translation>
    </message>
    <message>
      <source>The index of `select` is out of range.</source>
      <translation>`select` 的索引超出范围。</translation>
    </message>
    <message>
      <source>The input is not used.</source>
      <translation>输入参数未使用。</translation>
    </message>
    <message>
      <source>The input {name} is not declared.</source>
      <translation>输入参数 {name} 未声明。</translation>
    </message>
    <message>
      <source>The inputs are larger than the 50 KB that RFS takes.</source>
      <translation>输入参数超过了 RFS 允许的 50 KB。</translation>
    </message>
    <message>
      <source>The instances of {name} take two zones in turn now.</source>
      <translation>{name} 的实例现在轮流使用两个可用区。</translation>
    </message>
    <message>
      <source>The key in the environment cannot be used. {cause}</source>
      <translation>无法使用环境变量中的密钥。{cause}</translation>
    </message>
    <message>
      <source>The key's user has no permission for this.</source>
      <translation>该密钥所属的用户没有此操作的权限。</translation>
    </message>
    <message>
      <source>The keys of an object type must be attribute names, without quotes.</source>
      <translation>对象类型的键必须是不带引号的属性名。</translation>
    </message>
    <message>
      <source>The keys of {name} are not known. Write the reference in the form.</source>
      <translation>{name} 的键未知。请在表单中填写引用。</translation>
    </message>
    <message>
      <source>The label of a block is plain text. It cannot hold an expression.</source>
      <translation>块的标签是纯文本，不能包含表达式。</translation>
    </message>
    <message>
      <source>The last commit</source>
      <translation>最近一次提交</translation>
    </message>
    <message>
      <source>The layout cannot be stored, because the template's metadata is not a map.</source>
      <translation>模板的 metadata 不是字典，无法写入布局。</translation>
    </message>
    <message>
      <source>The layout is stored in the template.</source>
      <translation>布局已写入模板。</translation>
    </message>
    <message>
      <source>The length of a list</source>
      <translation>列表的长度</translation>
    </message>
    <message>
      <source>The library gets the blueprint's Terraform export.</source>
      <translation>保存到模板库的是蓝图导出的 Terraform。</translation>
    </message>
    <message>
      <source>The library has no templates in {region}.</source>
      <translation>{region} 的模板库中没有模板。</translation>
    </message>
    <message>
      <source>The limit for this {name} is {most}, but the blueprint puts {total} in it.</source>
      <translation>此 {name} 最多容纳 {most} 个，但模板中放入了 {total} 个。</translation>
    </message>
    <message>
      <source>The list could not be read.</source>
      <translation>无法读取列表。</translation>
    </message>
    <message>
      <source>The list has more than {count} pages.</source>
      <translation>列表超过 {count} 页。</translation>
    </message>
    <message>
      <source>The list has no item at this index.</source>
      <translation>列表索引超出范围。</translation>
    </message>
    <message>
      <source>The list has no item at this index. The first item has the index 0.</source>
      <translation>列表索引超出范围。第一项的索引为 0。</translation>
    </message>
    <message>
      <source>The list is out of date, because the text has a syntax error.</source>
      <translation>文本存在语法错误，列表已过期。</translation>
    </message>
    <message>
      <source>The list is out of date. {cause}</source>
      <translation>列表已过期。{cause}</translation>
    </message>
    <message>
      <source>The list may be out of date.</source>
      <translation>列表可能已过时。</translation>
    </message>
    <message>
      <source>The listener {listener} has no backend, because the pool {pool} has no members. Add one.</source>
      <translation>监听器 {listener} 没有后端，因为后端云服务器组 {pool} 中没有后端云服务器。请添加一台。</translation>
    </message>
    <message>
      <source>The listener {listener} has no backend. Give it a pool with members.</source>
      <translation>监听器 {listener} 没有后端。请为其指定含有后端云服务器的后端云服务器组。</translation>
    </message>
    <message>
      <source>The load balancer {balancer} cannot reach its member {host}. {reason}</source>
      <translation>负载均衡器 {balancer} 无法访问其后端云服务器 {host}。{reason}</translation>
    </message>
    <message>
      <source>The map has no element with this key.</source>
      <translation>映射中没有该键对应的元素。</translation>
    </message>
    <message>
      <source>The map has no such key, and there is no default.</source>
      <translation>映射中没有该键，也没有默认值。</translation>
    </message>
    <message>
      <source>The mapping has no such value.</source>
      <translation>映射中没有该值。</translation>
    </message>
    <message>
      <source>The mapping {map} has no row {row}. Add the row, or choose another.</source>
      <translation>映射 {map} 中没有 {row} 行。请添加该行，或选择其他行。</translation>
    </message>
    <message>
      <source>The members of {name} must now admit its new subnet.</source>
      <translation>{name} 的后端服务器现在需要放通它的新子网。</translation>
    </message>
    <message>
      <source>The members of {name} reach each other by default, with no rule to delete. Give one of them another security group.</source>
      <translation>{name} 的成员默认互通，没有可删除的规则。请为其中一方换用其他安全组。</translation>
    </message>
    <message>
      <source>The merge key &lt;&lt; takes a map, or a list of maps.</source>
      <translation>合并键 &lt;&lt; 的值必须是字典或字典列表。</translation>
    </message>
    <message>
      <source>The minimum and the maximum.</source>
      <translation>最小值和最大值。</translation>
    </message>
    <message>
      <source>The missing values are filled in. No new input was needed.</source>
      <translation>已填写缺少的值，无需新增输入参数。</translation>
    </message>
    <message>
      <source>The module configures its own provider, so its call cannot have {name}.</source>
      <translation>该模块自行配置了 Provider，因此调用它时不能使用 {name}。</translation>
    </message>
    <message>
      <source>The module configures {name} itself, so it cannot be passed.</source>
      <translation>该模块自行配置了 {name}，因此不能向其传入。</translation>
    </message>
    <message>
      <source>The module has no variable {name}.</source>
      <translation>该模块没有变量 {name}。</translation>
    </message>
    <message>
      <source>The module in {folder} includes itself, so it would never end.</source>
      <translation>{folder} 中的模块包含了自身，会导致无限递归。</translation>
    </message>
    <message>
      <source>The module in {folder} lies outside this folder, so other templates may call it too.</source>
      <translation>{folder} 中的模块位于本文件夹之外，其他模板也可能调用它。</translation>
    </message>
    <message>
      <source>The module in {old} is in {new} in the package.</source>
      <translation>{old} 中的模块在模板包中位于 {new}。</translation>
    </message>
    <message>
      <source>The module needs the provider {name}. Pass it in providers.</source>
      <translation>该模块需要 Provider {name}。请在 providers 中传入。</translation>
    </message>
    <message>
      <source>The module's files are not at hand, so nothing is known of what it holds.</source>
      <translation>本地没有该模块的文件，因此不知道它包含哪些资源。</translation>
    </message>
    <message>
      <source>The module's files are not at hand, so nothing is known of what the change does inside it.</source>
      <translation>本地没有该模块的文件，因此不知道此变更对其内部有何影响。</translation>
    </message>
    <message>
      <source>The monthly cost of the added resources is not known ({gaps}).</source>
      <translation>新增资源的每月费用未知（{gaps}）。</translation>
    </message>
    <message>
      <source>The name of an existing resource to use for {name}.</source>
      <translation>用于代替 {name} 的已有资源的名称。</translation>
    </message>
    <message>
      <source>The name of the stack.</source>
      <translation>堆栈的名称。</translation>
    </message>
    <message>
      <source>The name of {element} in the cloud would change from {old} to {new}, which the provider cannot do without replacing it. To keep it, set its name to {old}.</source>
      <translation>{element} 在云上的名称将从 {old} 变为 {new}，而 Provider 只能通过替换来更改该名称。要保留它，请将其 name 设为 {old}。</translation>
    </message>
    <message>
      <source>The name or the text of {name} is not valid Unicode.</source>
      <translation>{name} 的名称或文本不是有效的 Unicode。</translation>
    </message>
    <message>
      <source>The name {name} is taken.</source>
      <translation>名称 {name} 已被占用。</translation>
    </message>
    <message>
      <source>The name {name} should have at most {count} characters, and use only {characters}.</source>
      <translation>名称 {name} 不应超过 {count} 个字符，且只应包含 {characters}。</translation>
    </message>
    <message>
      <source>The network ACL {name} must allow it too.</source>
      <translation>网络 ACL {name} 也必须放通该流量。</translation>
    </message>
    <message>
      <source>The network and security rules stopped here, at their limit of 500,000 list items.</source>
      <translation>网络和安全规则已达到 500,000 个列表项的上限，检查在此停止。</translation>
    </message>
    <message>
      <source>The new one is created before the old one is deleted.</source>
      <translation>先创建新资源，再删除旧资源。</translation>
    </message>
    <message>
      <source>The new version has errors, so this result may be wrong. Run check to see them.</source>
      <translation>新版本有错误，因此结果可能不正确。请运行 check 查看。</translation>
    </message>
    <message>
      <source>The node_templates section is required.</source>
      <translation>必须包含 node_templates 段。</translation>
    </message>
    <message>
      <source>The number of instances is not known yet.</source>
      <translation>实例数量尚未确定。</translation>
    </message>
    <message>
      <source>The number of instances is not known, and may change. Give the inputs that it depends on.</source>
      <translation>实例数量未知，且可能变化。请提供它所依赖的输入。</translation>
    </message>
    <message>
      <source>The number of items must be at least {count}.</source>
      <translation>元素个数不能少于 {count}。</translation>
    </message>
    <message>
      <source>The number of items must be at most {count}.</source>
      <translation>元素个数不能多于 {count}。</translation>
    </message>
    <message>
      <source>The number of labels of a {name} block must be {count}.</source>
      <translation>{name} 块的标签个数必须为 {count}。</translation>
    </message>
    <message>
      <source>The number of {name} blocks must be at most {most}.</source>
      <translation>{name} 块的个数不能多于 {most}。</translation>
    </message>
    <message>
      <source>The old address stays in the account, unbound.</source>
      <translation>原地址会解绑并保留在账号中。</translation>
    </message>
    <message>
      <source>The old storage stays in the account, unattached.</source>
      <translation>原存储会卸载并保留在账号中。</translation>
    </message>
    <message>
      <source>The old version has errors, so this result may be wrong.</source>
      <translation>旧版本有错误，因此结果可能不正确。</translation>
    </message>
    <message>
      <source>The one with the same index or key</source>
      <translation>索引或键相同的实例</translation>
    </message>
    <message>
      <source>The output holds a sensitive value. Add sensitive = true.</source>
      <translation>该输出包含敏感值。请添加 sensitive = true。</translation>
    </message>
    <message>
      <source>The outputs are on the clipboard.</source>
      <translation>输出参数已复制到剪贴板。</translation>
    </message>
    <message>
      <source>The package has several root modules: {names}. Unpack it, and open one of them.</source>
      <translation>模板包中有多个根模块：{names}。请解压后打开其中一个。</translation>
    </message>
    <message>
      <source>The package has these files.</source>
      <translation>模板包包含以下文件。</translation>
    </message>
    <message>
      <source>The package is damaged or locked: {reason}.</source>
      <translation>模板包已损坏或已加密：{reason}。</translation>
    </message>
    <message>
      <source>The package needs .tf files, or one blueprint.yaml. Its YAML files are: {names}.</source>
      <translation>模板包中必须有 .tf 文件，或有且只有一个 blueprint.yaml。现有的 YAML 文件：{names}。</translation>
    </message>
    <message>
      <source>The package uses an unusual compression. Pack it again as an ordinary zip.</source>
      <translation>模板包使用了不常见的压缩方式。请重新打包为普通的 zip 文件。</translation>
    </message>
    <message>
      <source>The path is not in the project's folder, so it is not read, and the result is unknown.</source>
      <translation>该路径不在项目文件夹内，因此不会读取，结果未知。</translation>
    </message>
    <message>
      <source>The pattern does not match it.</source>
      <translation>与正则表达式不匹配。</translation>
    </message>
    <message>
      <source>The pattern matches only part of the default, which AOS may reject. Make it match all of it.</source>
      <translation>正则表达式只匹配了默认值的一部分，AOS 可能会拒绝。请使其完整匹配。</translation>
    </message>
    <message>
      <source>The picture is on the clipboard.</source>
      <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
      <source>The picture is out of date. {cause}</source>
      <translation>架构图已过期。{cause}</translation>
    </message>
    <message>
      <source>The plan deletes or replaces resources, and that has not been allowed.</source>
      <translation>该计划会删除或替换资源，而这尚未获得允许。</translation>
    </message>
    <message>
      <source>The plan has been applied already, or is not ready. Look at the stack's events.</source>
      <translation>该计划已经执行过，或尚未就绪。请查看资源栈的事件。</translation>
    </message>
    <message>
      <source>The plan has more than two million values or 20 MB of text, which is the limit.</source>
      <translation>预览结果的大小超过上限（200 万个值或 20 MB 文本）。</translation>
    </message>
    <message>
      <source>The plan is not applied, because the deployment could not be noted in {file}. {cause}</source>
      <translation>无法将此次部署记录到 {file}，因此未应用执行计划。{cause}</translation>
    </message>
    <message>
      <source>The plan is out of date</source>
      <translation>执行计划已过期</translation>
    </message>
    <message>
      <source>The plan is out of date, so it is not applied.</source>
      <translation>执行计划已过期，因此未应用。</translation>
    </message>
    <message>
      <source>The plan is stale: the stack has been deployed since it was made. Make a new plan.</source>
      <translation>该计划已失效：生成之后资源栈又被部署过。请重新生成计划。</translation>
    </message>
    <message>
      <source>The plan no longer exists, so whether it was applied is not known. Look at the stack's events.</source>
      <translation>该计划已不存在，无法得知它是否执行过。请查看资源栈的事件。</translation>
    </message>
    <message>
      <source>The plan no longer exists. Make a new plan.</source>
      <translation>该计划已不存在。请重新生成计划。</translation>
    </message>
    <message>
      <source>The plan was never applied. Make a new plan.</source>
      <translation>该计划从未执行。请重新生成计划。</translation>
    </message>
    <message>
      <source>The prefix cannot be extended by this number of bits.</source>
      <translation>前缀无法扩展这么多位。</translation>
    </message>
    <message>
      <source>The price is not known, because RFS gave no estimate: {why}</source>
      <translation>RFS 未给出估价，因此价格未知：{why}</translation>
    </message>
    <message>
      <source>The properties put {name} in {first}, but this requirement puts it in {other}. Change or remove it.</source>
      <translation>属性将 {name} 放在 {first} 中，但此依赖项将它放在 {other} 中。请修改或删除此依赖项。</translation>
    </message>
    <message>
      <source>The provider accepts only a key and a value in each entry.</source>
      <translation>Provider 的每个条目只支持一个键和一个值。</translation>
    </message>
    <message>
      <source>The provider accepts only one value here.</source>
      <translation>Provider 在此处只支持一个值。</translation>
    </message>
    <message>
      <source>The provider cannot update {names}, so the plan fails unless enable_force_new is true.</source>
      <translation>Provider 无法更新 {names}，因此除非 enable_force_new 为 true，否则执行计划会失败。</translation>
    </message>
    <message>
      <source>The provider configuration to use instead of the default one.</source>
      <translation>用于代替默认配置的 Provider 配置。</translation>
    </message>
    <message>
      <source>The provider does not accept this value.</source>
      <translation>Provider 不支持此值。</translation>
    </message>
    <message>
      <source>The provider has deprecated a type or an argument.</source>
      <translation>使用了 Provider 已弃用的类型或参数。</translation>
    </message>
    <message>
      <source>The provider has no argument for this property.</source>
      <translation>Provider 没有与此属性对应的参数。</translation>
    </message>
    <message>
      <source>The provider has no attribute for {output} of {name}.</source>
      <translation>Provider 没有与 {name} 的 {output} 对应的输出属性。</translation>
    </message>
    <message>
      <source>The provider has no type {name}.</source>
      <translation>Provider 没有类型 {name}。</translation>
    </message>
    <message>
      <source>The provider requires {place} in a different form. Set the variable {variable}.</source>
      <translation>Provider 需要另一种形式的 {place}。请设置变量 {variable}。</translation>
    </message>
    <message>
      <source>The provider requires {place}, so the export chose a default for the variable {variable}.</source>
      <translation>Provider 需要 {place}，因此导出时为变量 {variable} 选定了默认值。</translation>
    </message>
    <message>
      <source>The provider requires {place}, which is not in the blueprint. Set the variable {variable}.</source>
      <translation>Provider 需要 {place}，但模板中未提供。请设置变量 {variable}。</translation>
    </message>
    <message>
      <source>The provider supports only direct references to rules in this blueprint. A partial export replaces this rule with one that denies all traffic.</source>
      <translation>Provider 只支持直接引用此模板中的规则。部分导出时，此规则会被替换为拒绝所有流量的规则。</translation>
    </message>
    <message>
      <source>The provider supports only these values here: {values}.</source>
      <translation>Provider 在此处只支持以下值：{values}。</translation>
    </message>
    <message>
      <source>The provider supports this only as part of a {type}. Link it by a direct reference to one in this blueprint that has no other part of this type.</source>
      <translation>Provider 只支持将此元素作为 {type} 的一部分。请通过直接引用，将其关联到此模板中尚未关联同类元素的 {type}。</translation>
    </message>
    <message>
      <source>The provider's region changes from {old} to {new}. What exists stays in {old}, but data sources read {new}, so more may be replaced than is listed.</source>
      <translation>Provider 的区域从 {old} 变为 {new}。已有资源仍留在 {old}，但数据源会读取 {new}，因此被替换的资源可能多于所列。</translation>
    </message>
    <message>
      <source>The provider's resource does not work with a {type}.</source>
      <translation>Provider 的资源不能与 {type} 配合使用。</translation>
    </message>
    <message>
      <source>The provider's schema lacks {names}, so the effect is not known.</source>
      <translation>Provider 的 schema 中没有 {names}，因此影响未知。</translation>
    </message>
    <message>
      <source>The proxy did not connect to {host}. Check HTTPS_PROXY.</source>
      <translation>代理未能连接到 {host}。请检查 HTTPS_PROXY。</translation>
    </message>
    <message>
      <source>The public addresses of your office, such as 203.0.113.0/24</source>
      <translation>办公网络的公网地址，例如 203.0.113.0/24</translation>
    </message>
    <message>
      <source>The ranges of the VPCs {one} ({first}) and {other} ({second}) overlap, so traffic between them cannot be routed. Change one of the ranges.</source>
      <translation>VPC {one}（{first}）与 {other}（{second}）的网段重叠，两者之间的流量无法路由。请修改其中一个网段。</translation>
    </message>
    <message>
      <source>The ranges of the VPCs {one} and {other} overlap, and their peer {hub} has no routes that tell them apart. Change one of the ranges, or route different addresses to each.</source>
      <translation>VPC {one} 与 {other} 的网段重叠，而与两者对等连接的 {hub} 没有能区分它们的路由。请修改其中一个网段，或为两者配置目的地址不同的路由。</translation>
    </message>
    <message>
      <source>The recovery file cannot be written. {reason}</source>
      <translation>无法保存恢复副本。{reason}</translation>
    </message>
    <message>
      <source>The region of the stack, such as cn-north-4.</source>
      <translation>堆栈所在的区域，例如 cn-north-4。</translation>
    </message>
    <message>
      <source>The remote range {remote} of this VPN connection overlaps {local} in the cloud, so traffic to the shared addresses cannot be routed. Change one of the ranges.</source>
      <translation>此 VPN 连接的对端网段 {remote} 与云上的 {local} 重叠，发往重叠地址的流量无法路由。请修改其中一个网段。</translation>
    </message>
    <message>
      <source>The reply is not the service's. A proxy or a sign-in page may have answered in its place.</source>
      <translation>该响应并非来自云服务，可能是代理或登录页面返回的。</translation>
    </message>
    <message>
      <source>The reply was lost, and whether the request was carried out is not known.</source>
      <translation>响应丢失，无法确定请求是否已执行。</translation>
    </message>
    <message>
      <source>The repository belongs to another user. If you trust it, add it to git's safe.directory.</source>
      <translation>该仓库属于其他用户。如果信任它，请将其加入 git 的 safe.directory。</translation>
    </message>
    <message>
      <source>The repository has no commits yet.</source>
      <translation>该仓库还没有提交。</translation>
    </message>
    <message>
      <source>The result is not a real number.</source>
      <translation>结果不是实数。</translation>
    </message>
    <message>
      <source>The result of {function} is not valid here.</source>
      <translation>{function} 的结果在此处无效。</translation>
    </message>
    <message>
      <source>The row {row} of the mapping {map} has no key {key}. Add the key, or choose another.</source>
      <translation>映射 {map} 的 {row} 行没有键 {key}。请添加该键，或选择其他键。</translation>
    </message>
    <message>
      <source>The rule with the lowest number wins, and at a tie, one that denies. What no rule allows is denied.</source>
      <translation>优先级数字最小的规则生效；优先级相同时拒绝优先。没有规则允许的流量均被拒绝。</translation>
    </message>
    <message>
      <source>The saved key is not removed.</source>
      <translation>未能删除保存的密钥。</translation>
    </message>
    <message>
      <source>The saved key is only for {endpoint}. Choose another key, or change the endpoint.</source>
      <translation>已保存的密钥只能用于 {endpoint}。请选择其他密钥，或更改终端节点。</translation>
    </message>
    <message>
      <source>The saved key is removed.</source>
      <translation>已删除保存的密钥。</translation>
    </message>
    <message>
      <source>The secret at {place} is not copied, because RFS stores templates in plain text. Set the variable {variable}.</source>
      <translation>RFS 以明文保存模板，因此未复制 {place} 处的敏感信息。请设置变量 {variable}。</translation>
    </message>
    <message>
      <source>The secret at {place} of the blueprint.</source>
      <translation>模板中 {place} 处的敏感信息。</translation>
    </message>
    <message>
      <source>The secret in line {line} of {place} in the blueprint.</source>
      <translation>模板中 {place} 第 {line} 行的敏感信息。</translation>
    </message>
    <message>
      <source>The secret is no longer in the file. Give it as var.{name} when you deploy.</source>
      <translation>机密已从文件中移除。部署时请通过 var.{name} 传入。</translation>
    </message>
    <message>
      <source>The secret key</source>
      <translation>秘密访问密钥</translation>
    </message>
    <message>
      <source>The secure connection to {host} has failed.</source>
      <translation>与 {host} 的安全连接失败。</translation>
    </message>
    <message>
      <source>The security group {group} admits nobody on {traffic}. Add a rule for its clients.</source>
      <translation>安全组 {group} 未向任何来源放通 {traffic}。请为其客户端添加规则。</translation>
    </message>
    <message>
      <source>The security group {group} admits only its own members on {traffic}, and none of those is a client. Add a rule for its clients.</source>
      <translation>安全组 {group} 只向组内成员放通了 {traffic}，而组内没有客户端。请为其客户端添加规则。</translation>
    </message>
    <message>
      <source>The security group {group} does not admit {traffic} from {source}. Add a rule that does.</source>
      <translation>安全组 {group} 未放通来自 {source} 的 {traffic}。请添加相应的规则。</translation>
    </message>
    <message>
      <source>The selected row</source>
      <translation>所选行</translation>
    </message>
    <message>
      <source>The service has failed.</source>
      <translation>云服务出错。</translation>
    </message>
    <message>
      <source>The service has redirected the request. That is not followed, as the key would go along.</source>
      <translation>云服务重定向了该请求。为避免密钥被一并发出，未跟随重定向。</translation>
    </message>
    <message>
      <source>The service has redirected to an address that it cannot own.</source>
      <translation>云服务重定向到了一个不可能属于它的地址。</translation>
    </message>
    <message>
      <source>The shapes would overlap.</source>
      <translation>图形会相互重叠。</translation>
    </message>
    <message>
      <source>The source of a local module must start with ./ or ../</source>
      <translation>本地模块的 source 必须以 ./ 或 ../ 开头</translation>
    </message>
    <message>
      <source>The stack could not be read.</source>
      <translation>无法读取该资源栈。</translation>
    </message>
    <message>
      <source>The stack has changed since its resources were listed. Look at it, and delete it again.</source>
      <translation>列出资源之后，资源栈已发生变化。请先查看，再重新删除。</translation>
    </message>
    <message>
      <source>The stack has no events.</source>
      <translation>该资源栈没有事件。</translation>
    </message>
    <message>
      <source>The stack has no outputs.</source>
      <translation>该资源栈没有输出参数。</translation>
    </message>
    <message>
      <source>The stack has no resources.</source>
      <translation>该资源栈没有资源。</translation>
    </message>
    <message>
      <source>The stack has no template, because nothing has been deployed to it.</source>
      <translation>该资源栈尚未部署过，因此没有模板。</translation>
    </message>
    <message>
      <source>The stack is busy, or in a state that does not allow this. Try again once it is idle.</source>
      <translation>资源栈正忙，或其状态不允许此操作。请在其空闲后重试。</translation>
    </message>
    <message>
      <source>The stack was deleted, and another one now has its name.</source>
      <translation>该资源栈已被删除，现在同名的是另一个资源栈。</translation>
    </message>
    <message>
      <source>The stack was deployed with values for these inputs, which are not given now: {names}.</source>
      <translation>部署资源栈时为以下输入提供了值，而这次没有提供：{names}。</translation>
    </message>
    <message>
      <source>The stack was read at {time}. Choose it again after a deployment from elsewhere.</source>
      <translation>该资源栈读取于 {time}。在别处部署后，请重新选择它。</translation>
    </message>
    <message>
      <source>The stack {name} is busy ({status}). Try again once it is idle.</source>
      <translation>资源栈 {name} 正忙（{status}）。请在其空闲后重试。</translation>
    </message>
    <message>
      <source>The stack {name} is deleted.</source>
      <translation>资源栈 {name} 已删除。</translation>
    </message>
    <message>
      <source>The stack {name} is deployed.</source>
      <translation>资源栈 {name} 已部署。</translation>
    </message>
    <message>
      <source>The stack {name} is not deleted.</source>
      <translation>资源栈 {name} 未删除。</translation>
    </message>
    <message>
      <source>The stack {name} no longer exists.</source>
      <translation>资源栈 {name} 已不存在。</translation>
    </message>
    <message>
      <source>The stack's name</source>
      <translation>资源栈名称</translation>
    </message>
    <message>
      <source>The stack's status is "{status}", so it may not hold what its template describes.</source>
      <translation>资源栈的状态为“{status}”，因此其中的资源可能与模板不符。</translation>
    </message>
    <message>
      <source>The stack's status is {status}, which is not a success.</source>
      <translation>资源栈的状态是 {status}，这不表示成功。</translation>
    </message>
    <message>
      <source>The stack's template could not be evaluated with its values.</source>
      <translation>无法用资源栈的值对其模板求值。</translation>
    </message>
    <message>
      <source>The stack's template could not be read. {cause}</source>
      <translation>无法读取资源栈的模板。{cause}</translation>
    </message>
    <message>
      <source>The standby of {host} is in its primary's availability zone, {zone}, so both fail together. Move it.</source>
      <translation>{host} 的备机与主机同在可用区 {zone}，两者会同时发生故障。请将备机移到其他可用区。</translation>
    </message>
    <message>
      <source>The start-up script of {host} downloads from the internet, which it cannot reach. {reason}</source>
      <translation>{host} 的启动脚本需要从互联网下载，但它无法访问互联网。{reason}</translation>
    </message>
    <message>
      <source>The step must lead from the start to the limit.</source>
      <translation>步长的方向必须是从起始值到终止值。</translation>
    </message>
    <message>
      <source>The subnet is outside its VPC only for some inputs. Change its range by hand.</source>
      <translation>该子网仅在某些输入参数下超出其 VPC。请手动修改其网段。</translation>
    </message>
    <message>
      <source>The subnet of {name} is not known.</source>
      <translation>{name} 的子网未知。</translation>
    </message>
    <message>
      <source>The subnet {subnet} needs {needed} addresses, but {range} has only {capacity} that the cloud does not reserve. Use a larger range.</source>
      <translation>子网 {subnet} 需要 {needed} 个地址，但 {range} 除去云平台保留的地址后只有 {capacity} 个。请使用更大的网段。</translation>
    </message>
    <message>
      <source>The system's keyring cannot be used ({cause}).</source>
      <translation>无法使用系统密钥环（{cause}）。</translation>
    </message>
    <message>
      <source>The table of environments holds only plain values and variables. Type one.</source>
      <translation>环境表只能包含普通值和变量。请输入其中一种。</translation>
    </message>
    <message>
      <source>The template could not be downloaded.</source>
      <translation>无法下载模板。</translation>
    </message>
    <message>
      <source>The template does not exist at {revision}, so all of it is new.</source>
      <translation>{revision} 中没有该模板，因此其全部内容都是新增的。</translation>
    </message>
    <message>
      <source>The template exceeds a limit, or its values are too large to evaluate.</source>
      <translation>模板超出限制，或其中的值过大而无法求值。</translation>
    </message>
    <message>
      <source>The template exceeds one of the size limits of RFS.</source>
      <translation>模板超出了 RFS 的某项规模限制。</translation>
    </message>
    <message>
      <source>The template has a syntax error on its line {line}: {cause}</source>
      <translation>模板的第 {line} 行有语法错误：{cause}</translation>
    </message>
    <message>
      <source>The template has errors ({count}). Check it before you deploy.</source>
      <translation>模板有 {count} 个错误。请在部署前检查。</translation>
    </message>
    <message>
      <source>The template has more than 10,000 elements, which is the limit.</source>
      <translation>模板的元素数量超过上限（10,000 个）。</translation>
    </message>
    <message>
      <source>The template has no inputs.</source>
      <translation>此模板没有输入参数。</translation>
    </message>
    <message>
      <source>The template has no versions.</source>
      <translation>该模板没有版本。</translation>
    </message>
    <message>
      <source>The template has {size} bytes, and RFS takes only 51,200 as a text.</source>
      <translation>模板有 {size} 字节，而 RFS 以文本形式最多接受 51,200 字节。</translation>
    </message>
    <message>
      <source>The template is larger than 50 KB, so RFS accepts it only from an OBS bucket.</source>
      <translation>模板大于 50 KB，RFS 只能从 OBS 桶中读取。</translation>
    </message>
    <message>
      <source>The template is not saved, so it has no git revisions. Save it in a repository first.</source>
      <translation>模板尚未保存，因此没有 git 版本。请先将其保存到仓库中。</translation>
    </message>
    <message>
      <source>The template is sensitive, so its error is not shown.</source>
      <translation>该模板含敏感信息，因此不显示其错误。</translation>
    </message>
    <message>
      <source>The template that RFS has sent cannot be read.</source>
      <translation>无法读取 RFS 返回的模板。</translation>
    </message>
    <message>
      <source>The template uses {name}, which is not among its variables.</source>
      <translation>模板使用了 {name}，但传入的变量中没有它。</translation>
    </message>
    <message>
      <source>The text has changed since the question was asked. Try again.</source>
      <translation>提问之后文本已更改。请重试。</translation>
    </message>
    <message>
      <source>The text is UTF-16 or UTF-32, not UTF-8. Save it again as UTF-8.</source>
      <translation>文本编码是 UTF-16 或 UTF-32，而不是 UTF-8。请以 UTF-8 重新保存。</translation>
    </message>
    <message>
      <source>The text is not UTF-8. Save it again as UTF-8.</source>
      <translation>文本编码不是 UTF-8。请以 UTF-8 重新保存。</translation>
    </message>
    <message>
      <source>The text is not valid JSON: {reason}.</source>
      <translation>文本不是有效的 JSON：{reason}。</translation>
    </message>
    <message>
      <source>The text never uses the variable {name}, but has {wrong}. Did you mean {placeholder}?</source>
      <translation>文本没有使用变量 {name}，但含有 {wrong}。是否应为 {placeholder}？</translation>
    </message>
    <message>
      <source>The text never uses the variable {name}. Write {placeholder} in it, or remove the variable.</source>
      <translation>文本没有使用变量 {name}。请在其中写入 {placeholder}，或删除该变量。</translation>
    </message>
    <message>
      <source>The token</source>
      <translation>令牌</translation>
    </message>
    <message>
      <source>The two results must have the same type, but they are {first} and {second}.</source>
      <translation>两个结果的类型必须相同，但它们分别是 {first} 和 {second}。</translation>
    </message>
    <message>
      <source>The type does not exist, or cannot be used there.</source>
      <translation>类型不存在，或不能在该位置使用。</translation>
    </message>
    <message>
      <source>The type has no requirement of that name.</source>
      <translation>该类型没有此名称的依赖项。</translation>
    </message>
    <message>
      <source>The type has no such property.</source>
      <translation>该类型没有此属性。</translation>
    </message>
    <message>
      <source>The value ends before this. Put each argument on its own line, and text in quotes.</source>
      <translation>值在此处之前已结束。请让每个参数单独占一行，并给文本加上引号。</translation>
    </message>
    <message>
      <source>The value has no attribute {name}.</source>
      <translation>该值没有属性 {name}。</translation>
    </message>
    <message>
      <source>The value has the wrong type for this property.</source>
      <translation>值与属性的类型不匹配。</translation>
    </message>
    <message>
      <source>The value is null, so it cannot be indexed.</source>
      <translation>该值为 null，不能按索引取值。</translation>
    </message>
    <message>
      <source>The value is null, so it has no attribute {name}.</source>
      <translation>该值为 null，没有属性 {name}。</translation>
    </message>
    <message>
      <source>The value is null, so there is nothing to iterate over.</source>
      <translation>该值为 null，无法遍历。</translation>
    </message>
    <message>
      <source>The value must be a map.</source>
      <translation>该值必须是字典。</translation>
    </message>
    <message>
      <source>The value must be true or false.</source>
      <translation>该值必须是 true 或 false。</translation>
    </message>
    <message>
      <source>The value of an input</source>
      <translation>输入参数的值</translation>
    </message>
    <message>
      <source>The value of input {name} is not valid here.</source>
      <translation>输入参数 {name} 的值在此处无效。</translation>
    </message>
    <message>
      <source>The value of the input {name} is not valid. {reason}</source>
      <translation>输入参数 {name} 的值无效。{reason}</translation>
    </message>
    <message>
      <source>The value of {name} cannot be used here.</source>
      <translation>此处不能使用 {name} 的值。</translation>
    </message>
    <message>
      <source>The value of {name} is malformed, so the constraint is not checked.</source>
      <translation>{name} 的值格式有误，因此未检查该约束。</translation>
    </message>
    <message>
      <source>The value of {name} is not valid. {cause}</source>
      <translation>{name} 的值无效。{cause}</translation>
    </message>
    <message>
      <source>The value of {name} is on the clipboard.</source>
      <translation>{name} 的值已复制到剪贴板。</translation>
    </message>
    <message>
      <source>The values exceed 60 million characters, so some were not evaluated. Make them smaller.</source>
      <translation>值的总长度超过 6000 万个字符，部分值未求值。请缩短这些值。</translation>
    </message>
    <message>
      <source>The values in {names} are left out, because RFS takes no .tfvars files. Give them to the stack.</source>
      <translation>RFS 不接受 .tfvars 文件，因此未包含 {names} 中的值。请在堆栈中提供这些值。</translation>
    </message>
    <message>
      <source>The values of related properties are inconsistent.</source>
      <translation>相关属性的值不一致。</translation>
    </message>
    <message>
      <source>The values that this document is for. Secrets are masked.</source>
      <translation>本文档所依据的参数值。敏感信息已隐藏。</translation>
    </message>
    <message>
      <source>The variable {name} gets the stack's region, {region}, instead of its default, {default}.</source>
      <translation>变量 {name} 将使用资源栈的区域 {region}，而不是其默认值 {default}。</translation>
    </message>
    <message>
      <source>The variable {name} must not be null.</source>
      <translation>变量 {name} 不能为 null。</translation>
    </message>
    <message>
      <source>The variable {old} is now {new}. If you have set it, set the new one to the same value.</source>
      <translation>变量 {old} 现在名为 {new}。如果设置过它，请为新变量设置相同的值。</translation>
    </message>
    <message>
      <source>The verb %{letter} needs a whole number.</source>
      <translation>格式符 %{letter} 需要整数。</translation>
    </message>
    <message>
      <source>The version is missing or unknown.</source>
      <translation>缺少版本，或版本无法识别。</translation>
    </message>
    <message>
      <source>The version is missing. Add {line}</source>
      <translation>缺少版本。请添加 {line}</translation>
    </message>
    <message>
      <source>The version may have been saved all the same. Look in the template library.</source>
      <translation>该版本仍有可能已保存。请在模板库中查看。</translation>
    </message>
    <message>
      <source>The version to compare with cannot be read. {cause}</source>
      <translation>无法读取用于比较的版本。{cause}</translation>
    </message>
    <message>
      <source>The version to compare with cannot be read. {file}, line {line}: {cause}</source>
      <translation>无法读取用于比较的版本。{file} 第 {line} 行：{cause}</translation>
    </message>
    <message>
      <source>The versions cannot be compared with Preview's inputs. {cause}</source>
      <translation>无法用预览中的输入比较这两个版本。{cause}</translation>
    </message>
    <message>
      <source>The versions cannot be compared. {cause}</source>
      <translation>无法比较这两个版本。{cause}</translation>
    </message>
    <message>
      <source>The versions could not be read.</source>
      <translation>无法读取版本。</translation>
    </message>
    <message>
      <source>The versions that may be used.</source>
      <translation>允许使用的版本。</translation>
    </message>
    <message>
      <source>The whitelist of {name} already has {source}.</source>
      <translation>{name} 的白名单中已有 {source}。</translation>
    </message>
    <message>
      <source>The whole blueprint can be exported.</source>
      <translation>模板的全部内容均可导出。</translation>
    </message>
    <message>
      <source>The zip has a file whose name is not safe to use: {name}.</source>
      <translation>zip 中有一个文件的名称不安全：{name}。</translation>
    </message>
    <message>
      <source>The zip has no .tf or .tf.json file at its top.</source>
      <translation>zip 的顶层没有 .tf 或 .tf.json 文件。</translation>
    </message>
    <message>
      <source>The zone {zone} cannot be written here. Set it in the form.</source>
      <translation>此处无法写入可用区 {zone}。请在表单中设置。</translation>
    </message>
    <message>
      <source>The zone {zone} is in {home}, not in {region}. Set the input {name} for {region}.</source>
      <translation>可用区 {zone} 属于 {home}，不属于 {region}。请按 {region} 设置输入参数 {name}。</translation>
    </message>
    <message>
      <source>The zone {zone} is in {home}, not in {region}. Write a zone of {region}, or use {home}.</source>
      <translation>可用区 {zone} 属于 {home}，不属于 {region}。请填写 {region} 的可用区，或改用 {home}。</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>There are more than 100,000 declarations in all module calls, which is the limit.</source>
      <translation>所有模块调用中的声明总数超过上限（100,000 个）。</translation>
    </message>
    <message>
      <source>There are no .tf or .tf.json files here.</source>
      <translation>此处没有 .tf 或 .tf.json 文件。</translation>
    </message>
    <message>
      <source>There are no stacks in {region}.</source>
      <translation>{region} 中没有资源栈。</translation>
    </message>
    <message>
      <source>There are too many different hosts for a firewall matrix.</source>
      <translation>不同的主机过多，因此不列出防火墙矩阵。</translation>
    </message>
    <message>
      <source>There is a circular dependency.</source>
      <translation>存在循环依赖。</translation>
    </message>
    <message>
      <source>There is an invisible zero-width space (U+{code}) here. Delete it.</source>
      <translation>此处有不可见的零宽空格（U+{code}）。请将其删除。</translation>
    </message>
    <message>
      <source>There is more text after the end of the value.</source>
      <translation>值结束后还有多余的文本。</translation>
    </message>
    <message>
      <source>There is no argument {name} here.</source>
      <translation>此处没有参数 {name}。</translation>
    </message>
    <message>
      <source>There is no deployment left to follow.</source>
      <translation>没有待跟踪的部署。</translation>
    </message>
    <message>
      <source>There is no file at this path.</source>
      <translation>该路径下没有文件。</translation>
    </message>
    <message>
      <source>There is no function named {function}.</source>
      <translation>没有名为 {function} 的函数。</translation>
    </message>
    <message>
      <source>There is no function {name}.</source>
      <translation>函数 {name} 不存在。</translation>
    </message>
    <message>
      <source>There is no git revision to compare with.</source>
      <translation>没有可供比较的 git 版本。</translation>
    </message>
    <message>
      <source>There is no input {name}. The inputs are: {names}.</source>
      <translation>输入参数 {name} 不存在。现有的输入参数：{names}。</translation>
    </message>
    <message>
      <source>There is no provider block with the alias {name}.</source>
      <translation>没有别名为 {name} 的 provider 块。</translation>
    </message>
    <message>
      <source>There is no provisioner {name}. Use local-exec, remote-exec or file.</source>
      <translation>没有名为 {name} 的 provisioner。请使用 local-exec、remote-exec 或 file。</translation>
    </message>
    <message>
      <source>There is no rule to delete: no security group or whitelist of the template guards {name}.</source>
      <translation>没有可删除的规则：模板中没有保护 {name} 的安全组或白名单。</translation>
    </message>
    <message>
      <source>There is no saved file to compare with. Save the template, or choose another file.</source>
      <translation>没有可供比较的已保存文件。请保存模板，或选择其他文件。</translation>
    </message>
    <message>
      <source>There is no stack named {name} in {region}.</source>
      <translation>{region} 中没有名为 {name} 的资源栈。</translation>
    </message>
    <message>
      <source>There is no such stack in this region.</source>
      <translation>该区域中没有此资源栈。</translation>
    </message>
    <message>
      <source>There is no type {name}.</source>
      <translation>类型 {name} 不存在。</translation>
    </message>
    <message>
      <source>There is no variable {name}.</source>
      <translation>变量 {name} 不存在。</translation>
    </message>
    <message>
      <source>There is no {name} to override. Declare it in another file.</source>
      <translation>没有可覆盖的 {name}。请先在其他文件中声明它。</translation>
    </message>
    <message>
      <source>There is no {path} at {revision}, so the old version is read without it.</source>
      <translation>{revision} 中没有 {path}，因此读取旧版本时未使用该文件。</translation>
    </message>
    <message>
      <source>There is no {path}, so that version is read without it.</source>
      <translation>{path} 不存在，因此读取该版本时未使用该文件。</translation>
    </message>
    <message>
      <source>There would be more than 20,000 instances of resources and modules, which is the limit.</source>
      <translation>资源和模块的实例总数将超过上限（20,000 个）。</translation>
    </message>
    <message>
      <source>These depend on each other in a circle: {names}. Remove one of the references.</source>
      <translation>以下各项循环依赖：{names}。请删除其中一个引用。</translation>
    </message>
    <message>
      <source>These go with it: {names}.</source>
      <translation>以下元素将一并删除：{names}。</translation>
    </message>
    <message>
      <source>These inputs have the stack's values: {names}.</source>
      <translation>以下输入使用资源栈的值：{names}。</translation>
    </message>
    <message>
      <source>These inputs need a value: {names}.</source>
      <translation>以下输入参数需要取值：{names}。</translation>
    </message>
    <message>
      <source>These values differ, but the cloud keeps what it has: {names}.</source>
      <translation>以下值不同，但云上会保持现有的值：{names}。</translation>
    </message>
    <message>
      <source>They are in different VPCs. Join those, and add routes in both.</source>
      <translation>两者位于不同的 VPC。请连通这两个 VPC，并在两端添加路由。</translation>
    </message>
    <message>
      <source>This CIDR block overlaps subnet {other}. Give each subnet of a VPC its own block.</source>
      <translation>此网段与子网 {other} 的网段重叠。请为同一 VPC 的各子网分配不同的网段。</translation>
    </message>
    <message>
      <source>This adds a version to {name}, after {version}.</source>
      <translation>将在 {version} 之后为 {name} 添加一个版本。</translation>
    </message>
    <message>
      <source>This alias has no complete anchor before it. If the value is text, put it in quotes.</source>
      <translation>此别名之前没有对应的完整锚点。如果该值是文本，请加上引号。</translation>
    </message>
    <message>
      <source>This always needs {name}, which is created only if {condition} is true.</source>
      <translation>此处始终依赖 {name}，但该元素仅在条件 {condition} 成立时创建。</translation>
    </message>
    <message>
      <source>This arrow has no rule of its own to delete.</source>
      <translation>此箭头没有可单独删除的规则。</translation>
    </message>
    <message>
      <source>This arrow has no rule of its own: it belongs to {name}. Change that.</source>
      <translation>此箭头没有自己的规则：它属于 {name}。请修改该元素。</translation>
    </message>
    <message>
      <source>This blueprint's version uses {right}, not {name}.</source>
      <translation>此模板版本应使用 {right}，而不是 {name}。</translation>
    </message>
    <message>
      <source>This brace closes nothing. Remove it, or look above it for a missing opening brace.</source>
      <translation>此花括号没有对应的左花括号。请删除它，或检查上文是否缺少左花括号。</translation>
    </message>
    <message>
      <source>This bracket is never closed. Add the missing {bracket}.</source>
      <translation>此括号未闭合。请补上缺少的 {bracket}。</translation>
    </message>
    <message>
      <source>This cannot be a flavor. Use a code such as s6.large.2 or rds.mysql.n1.large.4.</source>
      <translation>这不可能是规格。请使用 s6.large.2 或 rds.mysql.n1.large.4 这样的规格编码。</translation>
    </message>
    <message>
      <source>This cannot be drawn for that type. Add it under Resources, or in the text.</source>
      <translation>该类型不支持这样绘制。请在“资源”视图或文本中添加。</translation>
    </message>
    <message>
      <source>This change cannot be written safely here. Make it in the text.</source>
      <translation>无法在此安全地写入该更改。请在文本中修改。</translation>
    </message>
    <message>
      <source>This change would alter the surrounding text. Make it in the text editor.</source>
      <translation>此更改会影响周围的文本。请在文本编辑器中进行更改。</translation>
    </message>
    <message>
      <source>This clone is shallow, so it may have to be fetched first.</source>
      <translation>这是浅克隆，可能需要先获取该版本。</translation>
    </message>
    <message>
      <source>This clone lacks files of the revision. Fetch them with git, or clone it without --filter.</source>
      <translation>此克隆缺少该版本的文件。请用 git 获取，或不带 --filter 重新克隆。</translation>
    </message>
    <message>
      <source>This comment is never closed. End it with */.</source>
      <translation>此注释未闭合。请用 */ 结束它。</translation>
    </message>
    <message>
      <source>This compares templates, not a running stack.</source>
      <translation>比较的是模板，而不是运行中的堆栈。</translation>
    </message>
    <message>
      <source>This compares the stack's template with the design. Changes made in the cloud are not seen.</source>
      <translation>比较的是资源栈的模板与设计。在云上直接做出的更改不会体现。</translation>
    </message>
    <message>
      <source>This compares two templates, not a running stack. Changes that were made in the cloud are not seen.</source>
      <translation>比较的是两个模板，而不是运行中的堆栈。在云上直接做出的更改不会体现。</translation>
    </message>
    <message>
      <source>This condition can never be true. Correct it, or remove what depends on it.</source>
      <translation>此条件永远不会为真。请更正它，或删除依赖它的内容。</translation>
    </message>
    <message>
      <source>This condition is false for every value of {name}: {values}. Correct it, or allow another value.</source>
      <translation>对于 {name} 的每个取值（{values}），此条件都为假。请更正它，或允许其他取值。</translation>
    </message>
    <message>
      <source>This could not be read.</source>
      <translation>无法读取。</translation>
    </message>
    <message>
      <source>This deletes the stack {name} in {region} and all that is listed here, with its data, for good.</source>
      <translation>这将永久删除 {region} 中的资源栈 {name}，以及下列全部资源及其数据。</translation>
    </message>
    <message>
      <source>This deletes the stack {name} in {region}, which has no resources.</source>
      <translation>这将删除 {region} 中的资源栈 {name}。它没有任何资源。</translation>
    </message>
    <message>
      <source>This deletes {names}.</source>
      <translation>这将删除 {names}。</translation>
    </message>
    <message>
      <source>This depends on {names}.</source>
      <translation>此要求取决于 {names}。</translation>
    </message>
    <message>
      <source>This deployment has failed. A later one has succeeded.</source>
      <translation>此次部署失败，之后的另一次部署成功了。</translation>
    </message>
    <message>
      <source>This deployment has succeeded. The stack has changed since, and is now "{status}".</source>
      <translation>本次部署已成功。此后资源栈又有变更，当前状态为“{status}”。</translation>
    </message>
    <message>
      <source>This directive is never closed. Add the missing {keyword}.</source>
      <translation>此指令未闭合。请补上缺少的 {keyword}。</translation>
    </message>
    <message>
      <source>This document was worked out from the template, for the inputs that it lists. Nothing was deployed, and the cloud was not consulted.</source>
      <translation>本文档根据模板和所列输入参数推算得出，未部署任何资源，也未查询云平台。</translation>
    </message>
    <message>
      <source>This does not line up with the entries above it. Check the indentation and the quotes.</source>
      <translation>此处与上方的条目没有对齐。请检查缩进和引号。</translation>
    </message>
    <message>
      <source>This element has no value that can vary by environment.</source>
      <translation>此元素没有可按环境区分的值。</translation>
    </message>
    <message>
      <source>This export is partial. It omits:</source>
      <translation>这是部分导出，不包含以下内容：</translation>
    </message>
    <message>
      <source>This expression chains more than {limit} operations, which is the limit.</source>
      <translation>此表达式中连续运算的数量超过上限（{limit} 个）。</translation>
    </message>
    <message>
      <source>This file is opened alone, because the files in its folder declare {name} more than once.</source>
      <translation>所在文件夹中的文件重复声明了 {name}，因此只打开了此文件。</translation>
    </message>
    <message>
      <source>This heredoc is never closed. End it with its marker alone on a line, and then a line break.</source>
      <translation>此 heredoc 未闭合。请让结束标记单独占一行，并在其后换行。</translation>
    </message>
    <message>
      <source>This is RFS's execution plan for the stack. Making a plan changes no resource.</source>
      <translation>这是 RFS 为该资源栈生成的执行计划。生成计划不会更改任何资源。</translation>
    </message>
    <message>
      <source>This is a code fence from a web page or a chat. Remove the fences and any text outside them.</source>
      <translation>这是从网页或聊天中复制的代码块标记。请删除这些标记及标记之外的文本。</translation>
    </message>
    <message>
      <source>This is a file for Terraform. To open it, give it a name that ends in .tf or .tf.json.</source>
      <translation>这是 Terraform 的文件。如需打开，请使用以 .tf 或 .tf.json 结尾的文件名。</translation>
    </message>
    <message>
      <source>This is a file for {product}, not an AOS blueprint.</source>
      <translation>这是 {product} 的文件，不是 AOS 模板。</translation>
    </message>
    <message>
      <source>This is a full-width character, from a Chinese keyboard. Type a plain {plain} instead.</source>
      <translation>这是中文输入法的全角字符。请改用半角的 {plain}。</translation>
    </message>
    <message>
      <source>This is a full-width colon (：). Type a plain colon and a space, or put the text in quotes.</source>
      <translation>这是全角冒号（：）。请改用半角冒号加空格，或给文本加上引号。</translation>
    </message>
    <message>
      <source>This is a git conflict marker. Keep one side of the conflict, and remove the markers.</source>
      <translation>这是 Git 冲突标记。请保留冲突的一方，并删除标记。</translation>
    </message>
    <message>
      <source>This is a no-break space (U+{code}), often copied from a web page. Replace it with a plain space.</source>
      <translation>这是不换行空格（U+{code}），通常复制自网页。请改用半角空格。</translation>
    </message>
    <message>
      <source>This is a typographic quote. Replace it with a plain double quote (").</source>
      <translation>这是印刷体引号。请改用半角双引号（"）。</translation>
    </message>
    <message>
      <source>This is a typographic space (U+{code}), often copied from a web page. Replace it with a plain space.</source>
      <translation>这是排版空格（U+{code}），通常复制自网页。请改用半角空格。</translation>
    </message>
    <message>
      <source>This is an ideographic space (U+3000), from a Chinese keyboard. Type plain spaces.</source>
      <translation>这是中文输入法的全角空格（U+3000）。请改用半角空格。</translation>
    </message>
    <message>
      <source>This is not a number. Put an address or a version in double quotes.</source>
      <translation>这不是数字。地址或版本号请加上双引号。</translation>
    </message>
    <message>
      <source>This is not a reference. Put text in double quotes, or var. before a variable.</source>
      <translation>这不是引用。请将文本放在双引号中，或在变量名前加上 var.。</translation>
    </message>
    <message>
      <source>This is not a type. Use string, number, bool, any, list(…), set(…), map(…), tuple([…]) or object(…).</source>
      <translation>这不是类型。请使用 string、number、bool、any、list(…)、set(…)、map(…)、tuple([…]) 或 object(…)。</translation>
    </message>
    <message>
      <source>This is not a valid escape sequence. Double the backslash, or use / in a Windows path.</source>
      <translation>这不是有效的转义序列。请写两个反斜杠，或在 Windows 路径中改用 /。</translation>
    </message>
    <message>
      <source>This is not a valid regular expression.</source>
      <translation>这不是有效的正则表达式。</translation>
    </message>
    <message>
      <source>This is not a version constraint, such as &gt;= 1.70.1.</source>
      <translation>这不是有效的版本约束（例如 &gt;= 1.70.1）。</translation>
    </message>
    <message>
      <source>This is not valid YAML or JSON. Check its backslashes and its % lines.</source>
      <translation>这不是有效的 YAML 或 JSON。请检查反斜杠和以 % 开头的行。</translation>
    </message>
    <message>
      <source>This is not valid YAML or JSON: {problem}.</source>
      <translation>这不是有效的 YAML 或 JSON：{problem}。</translation>
    </message>
    <message>
      <source>This is {given}, but the module expects {needed}. Set one source in both required_providers.</source>
      <translation>这是 {given}，但模块需要 {needed}。请在两处 required_providers 中设置相同的 source。</translation>
    </message>
    <message>
      <source>This key is ambiguous. Put it in parentheses if it is a reference, or in quotes if it is text.</source>
      <translation>此键有歧义。如果它是引用，请加上圆括号；如果它是文本，请加上引号。</translation>
    </message>
    <message>
      <source>This key is in the object twice. Remove one of them.</source>
      <translation>此键在对象中出现了两次。请删除其中一个。</translation>
    </message>
    <message>
      <source>This line ends in a carriage return alone. Save the file with LF or CRLF line breaks.</source>
      <translation>此行仅以回车符结尾。请用 LF 或 CRLF 换行符保存文件。</translation>
    </message>
    <message>
      <source>This line is indented with a tab. Indent YAML with spaces.</source>
      <translation>此行使用了制表符缩进。YAML 必须使用空格缩进。</translation>
    </message>
    <message>
      <source>This line needs a key, followed by a colon and a space.</source>
      <translation>此行需要一个键，后跟冒号和空格。</translation>
    </message>
    <message>
      <source>This makes a new template. To add a version to one, choose it in the list.</source>
      <translation>将创建新模板。要为已有模板添加版本，请在列表中选择它。</translation>
    </message>
    <message>
      <source>This must be a list of two numbers.</source>
      <translation>此处必须是由两个数字组成的列表。</translation>
    </message>
    <message>
      <source>This must be a list.</source>
      <translation>此处必须是列表。</translation>
    </message>
    <message>
      <source>This must be a map.</source>
      <translation>此处必须是字典。</translation>
    </message>
    <message>
      <source>This must be a number.</source>
      <translation>此处必须是数字。</translation>
    </message>
    <message>
      <source>This must be one of: {choices}.</source>
      <translation>此处必须是以下值之一：{choices}。</translation>
    </message>
    <message>
      <source>This must be text.</source>
      <translation>此处必须是文本。</translation>
    </message>
    <message>
      <source>This needs {name}, which is not created because {condition} is false.</source>
      <translation>此处需要 {name}，但由于 {condition} 为假，它不会被创建。</translation>
    </message>
    <message>
      <source>This number has too many digits, or too large an exponent.</source>
      <translation>此数字的位数过多，或指数过大。</translation>
    </message>
    <message>
      <source>This object needs a key, which names the {type} block. Add one, or remove it.</source>
      <translation>此对象需要一个键，作为 {type} 块的名称。请添加一个键，或删除此对象。</translation>
    </message>
    <message>
      <source>This pattern is too slow to match, so it is not checked. Simplify it.</source>
      <translation>此正则表达式匹配耗时过长，因此未检查。请将其简化。</translation>
    </message>
    <message>
      <source>This quote is never closed.</source>
      <translation>此引号未闭合。</translation>
    </message>
    <message>
      <source>This quote is not closed on its line. Close it, and write a line break as \n.</source>
      <translation>此引号未在本行闭合。请闭合它，并把换行写成 \n。</translation>
    </message>
    <message>
      <source>This rule opens {services} to every address. Restrict {source} or the ports.</source>
      <translation>此规则向所有地址开放了 {services}。请缩小 {source} 或端口的范围。</translation>
    </message>
    <message>
      <source>This rule takes one port or one range. Add a rule for each of the others.</source>
      <translation>此规则只能填写一个端口或一个端口范围。请为其余端口分别添加规则。</translation>
    </message>
    <message>
      <source>This stack exists, and is empty.</source>
      <translation>该资源栈已存在，且为空。</translation>
    </message>
    <message>
      <source>This stack exists: {status}, {time}.</source>
      <translation>该资源栈已存在：{status}，{time}。</translation>
    </message>
    <message>
      <source>This stack is new. Making the plan creates it, empty.</source>
      <translation>这是新资源栈。生成执行计划时会先创建一个空资源栈。</translation>
    </message>
    <message>
      <source>This string has a \u escape that is only half of a surrogate pair. Complete or remove it.</source>
      <translation>此字符串中的 \u 转义序列是不完整的代理对。请将其补全或删除。</translation>
    </message>
    <message>
      <source>This submodule lacks the commit that the revision uses. Check it out, and fetch its history.</source>
      <translation>此子模块缺少该版本使用的提交。请检出子模块并获取其历史。</translation>
    </message>
    <message>
      <source>This template cannot give {names} a security group. Add the rule where its group is made.</source>
      <translation>本模板无法为 {names} 添加安全组。请在创建其安全组的地方添加规则。</translation>
    </message>
    <message>
      <source>This template does not create {name}, so it cannot change it.</source>
      <translation>{name} 不是由本模板创建的，因此无法修改。</translation>
    </message>
    <message>
      <source>This type of rule takes only IPv4. Type a range such as 10.0.1.0/24.</source>
      <translation>此类规则仅支持 IPv4。请输入网段（如 10.0.1.0/24）。</translation>
    </message>
    <message>
      <source>This version has no element {name}.</source>
      <translation>当前版本中没有元素 {name}。</translation>
    </message>
    <message>
      <source>This was tested only against a stand-in for RFS, and never tried on the live service.</source>
      <translation>此功能仅在模拟的 RFS 服务上测试过，从未在真实服务上试用。</translation>
    </message>
    <message>
      <source>This {keyword} does not match the directive that is open here.</source>
      <translation>此 {keyword} 与当前未闭合的指令不匹配。</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>To</source>
      <translation>目的</translation>
    </message>
    <message>
      <source>To be run by</source>
      <translation>运行环境</translation>
    </message>
    <message>
      <source>To convert it, use File &gt; Export.</source>
      <translation>如需转换格式，请使用“文件 &gt; 导出”。</translation>
    </message>
    <message>
      <source>To create: {created}. Skipped: {skipped}.</source>
      <translation>将创建 {created} 个，跳过 {skipped} 个。</translation>
    </message>
    <message>
      <source>To go on, type the stack's name: {stack}</source>
      <translation>如要继续，请输入资源栈名称：{stack}</translation>
    </message>
    <message>
      <source>To keep the address, first apply delete_eip_on_termination = false.</source>
      <translation>如需保留该地址，请先部署 delete_eip_on_termination = false。</translation>
    </message>
    <message>
      <source>Toggle line comment</source>
      <translation>切换行注释</translation>
    </message>
    <message>
      <source>Too few arguments for {function}: it takes at least {count}.</source>
      <translation>{function} 的参数过少：至少需要 {count} 个。</translation>
    </message>
    <message>
      <source>Too few items. The minimum is {count}.</source>
      <translation>项数过少。至少需要 {count} 项。</translation>
    </message>
    <message>
      <source>Too many arguments for {function}: it takes at most {count}.</source>
      <translation>{function} 的参数过多：最多接受 {count} 个。</translation>
    </message>
    <message>
      <source>Too many items. The maximum is {count}.</source>
      <translation>项数过多。不能超过 {count} 项。</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>工具栏</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>合计</translation>
    </message>
    <message>
      <source>Traffic</source>
      <translation>流量</translation>
    </message>
    <message>
      <source>Traffic closes</source>
      <translation>流量关闭</translation>
    </message>
    <message>
      <source>Traffic opens</source>
      <translation>流量开放</translation>
    </message>
    <message>
      <source>Traffic that closes</source>
      <translation>不再允许的流量</translation>
    </message>
    <message>
      <source>Traffic that opens</source>
      <translation>新允许的流量</translation>
    </message>
    <message>
      <source>Two VPCs from one local module, with a VPN to the office</source>
      <translation>由同一个本地模块创建的两个 VPC，通过 VPN 连接办公室</translation>
    </message>
    <message>
      <source>Two indexes cannot follow each other after dots. Write them in brackets: [0][1].</source>
      <translation>两个索引不能用点号连写。请写在方括号中：[0][1]。</translation>
    </message>
    <message>
      <source>Two items give the same key. Make the keys distinct, or group them with `...`.</source>
      <translation>有两个元素生成了相同的键。请让各键互不相同，或用 `...` 分组。</translation>
    </message>
    <message>
      <source>Two subnets of one VPC overlap.</source>
      <translation>同一 VPC 中两个子网的网段重叠。</translation>
    </message>
    <message>
      <source>Two-zone shop</source>
      <translation>双可用区商城</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Type a key</source>
      <translation>输入密钥</translation>
    </message>
    <message>
      <source>Type a port from 1 to 65535, a range such as 8000-8080, or all.</source>
      <translation>请输入 1 到 65535 之间的端口、端口范围（如 8000-8080）或“全部”。</translation>
    </message>
    <message>
      <source>Type a priority from 1, the highest, to 100.</source>
      <translation>请输入 1 到 100 之间的优先级，1 为最高。</translation>
    </message>
    <message>
      <source>Type name</source>
      <translation>类型名称</translation>
    </message>
    <message>
      <source>Type {one} or {other}.</source>
      <translation>请输入“{one}”或“{other}”。</translation>
    </message>
    <message>
      <source>Typing</source>
      <translation>键入</translation>
    </message>
    <message>
      <source>Uncertain: {reason}</source>
      <translation>不确定：{reason}</translation>
    </message>
    <message>
      <source>Uncertain: {reason}.</source>
      <translation>不确定：{reason}。</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Unknown condition {name}.</source>
      <translation>未知的条件 {name}。</translation>
    </message>
    <message>
      <source>Unknown element {name}.</source>
      <translation>未知的元素 {name}。</translation>
    </message>
    <message>
      <source>Unknown escape sequence. Double the backslash, or use single quotes.</source>
      <translation>未知的转义序列。请写两个反斜杠，或改用单引号。</translation>
    </message>
    <message>
      <source>Unknown function {name}.</source>
      <translation>未知的函数 {name}。</translation>
    </message>
    <message>
      <source>Unknown input type.</source>
      <translation>未知的输入参数类型。</translation>
    </message>
    <message>
      <source>Unknown input {name}.</source>
      <translation>未知的输入参数 {name}。</translation>
    </message>
    <message>
      <source>Unknown key {key}.</source>
      <translation>未知的键 {key}。</translation>
    </message>
    <message>
      <source>Unknown key {key}. The valid keys are: {keys}.</source>
      <translation>未知的键 {key}。有效的键为：{keys}。</translation>
    </message>
    <message>
      <source>Unknown mapping {name}.</source>
      <translation>未知的映射 {name}。</translation>
    </message>
    <message>
      <source>Unknown property for {type}. If this is part of a value, put the value in quotes.</source>
      <translation>{type} 中存在未知的属性。如果这是某个值的一部分，请给该值加上引号。</translation>
    </message>
    <message>
      <source>Unknown property {name} for {type}.</source>
      <translation>{type} 中存在未知的属性 {name}。</translation>
    </message>
    <message>
      <source>Unknown requirement {name} for {type}.</source>
      <translation>{type} 中存在未知的依赖项 {name}。</translation>
    </message>
    <message>
      <source>Unknown rule {name} in an ignore comment.</source>
      <translation>ignore 注释中存在未知的规则 {name}。</translation>
    </message>
    <message>
      <source>Unknown type {name}.</source>
      <translation>未知的类型 {name}。</translation>
    </message>
    <message>
      <source>Unknown version. Use {line}</source>
      <translation>未知的版本。请使用 {line}</translation>
    </message>
    <message>
      <source>Unknown, and not in the total</source>
      <translation>未知且未计入合计的数量</translation>
    </message>
    <message>
      <source>Unlink</source>
      <translation>取消关联</translation>
    </message>
    <message>
      <source>Unlink from</source>
      <translation>取消关联</translation>
    </message>
    <message>
      <source>Unlink from…</source>
      <translation>取消关联…</translation>
    </message>
    <message>
      <source>Unlinked {names}.</source>
      <translation>已取消关联 {names}。</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>Update failed</source>
      <translation>更新失败</translation>
    </message>
    <message>
      <source>Updated</source>
      <translation>已更新</translation>
    </message>
    <message>
      <source>Updating</source>
      <translation>正在更新</translation>
    </message>
    <message>
      <source>Usable</source>
      <translation>可用</translation>
    </message>
    <message>
      <source>Usages</source>
      <translation>引用</translation>
    </message>
    <message>
      <source>Use a plain value</source>
      <translation>使用字面值</translation>
    </message>
    <message>
      <source>Use either count or for_each, not both.</source>
      <translation>count 和 for_each 只能使用其中一个。</translation>
    </message>
    <message>
      <source>Use one value</source>
      <translation>使用同一个值</translation>
    </message>
    <message>
      <source>Use the correct subnet ID</source>
      <translation>改用正确的子网 ID</translation>
    </message>
    <message>
      <source>Use the key in the environment variables</source>
      <translation>使用环境变量中的密钥</translation>
    </message>
    <message>
      <source>Use the key that is saved in the system's keyring</source>
      <translation>使用系统密钥环中保存的密钥</translation>
    </message>
    <message>
      <source>Use the value of {environment} everywhere</source>
      <translation>所有环境都使用 {environment} 的值</translation>
    </message>
    <message>
      <source>Use {name}</source>
      <translation>使用 {name}</translation>
    </message>
    <message>
      <source>Used by</source>
      <translation>使用者</translation>
    </message>
    <message>
      <source>Used, at least</source>
      <translation>至少占用</translation>
    </message>
    <message>
      <source>Uses</source>
      <translation>引用数</translation>
    </message>
    <message>
      <source>Uses of {name}: {count}</source>
      <translation>{name} 的引用：{count} 处</translation>
    </message>
    <message>
      <source>Usual values: {values}</source>
      <translation>常用值：{values}</translation>
    </message>
    <message>
      <source>VPC</source>
      <translation>虚拟私有云</translation>
    </message>
    <message>
      <source>VPC peering</source>
      <translation>对等连接</translation>
    </message>
    <message>
      <source>VPC {name}</source>
      <translation>虚拟私有云 {name}</translation>
    </message>
    <message>
      <source>VPN gateway</source>
      <translation>VPN 网关</translation>
    </message>
    <message>
      <source>VPN, {count} tunnels</source>
      <translation>VPN，{count} 条隧道</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Variable values and state stay out of a package.</source>
      <translation>变量值和状态文件不能放入模板包。</translation>
    </message>
    <message>
      <source>Variables</source>
      <translation>变量</translation>
    </message>
    <message>
      <source>Vary by environment</source>
      <translation>按环境区分</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Wait until the deployment of {stack} has ended.</source>
      <translation>请等待 {stack} 的部署结束。</translation>
    </message>
    <message>
      <source>Waiting for the first event…</source>
      <translation>正在等待第一个事件…</translation>
    </message>
    <message>
      <source>Warning</source>
      <translation>警告</translation>
    </message>
    <message>
      <source>Wave {number}</source>
      <translation>第 {number} 批</translation>
    </message>
    <message>
      <source>What a deployment builds, and its traffic</source>
      <translation>部署后建成的架构及其流量</translation>
    </message>
    <message>
      <source>What allows this arrow also allows:</source>
      <translation>放通此箭头的配置还放通了：</translation>
    </message>
    <message>
      <source>What has failed</source>
      <translation>失败的元素</translation>
    </message>
    <message>
      <source>What must be created first, although no argument refers to it.</source>
      <translation>虽未被任何参数引用，但必须先创建的对象。</translation>
    </message>
    <message>
      <source>What the checks report for these inputs, the worst first.</source>
      <translation>针对这些输入参数的检查结果，按严重程度排列。</translation>
    </message>
    <message>
      <source>What the stack reports once it is created.</source>
      <translation>堆栈创建完成后输出的内容。</translation>
    </message>
    <message>
      <source>What the template cannot make again.</source>
      <translation>无法通过模板重新生成的内容。</translation>
    </message>
    <message>
      <source>What would be created</source>
      <translation>将创建的资源</translation>
    </message>
    <message>
      <source>What you set below goes to all the selected elements of this type.</source>
      <translation>下方的设置会应用到所有选中的此类型元素。</translation>
    </message>
    <message>
      <source>What you typed in {place} could not be applied, so it cannot be saved.</source>
      <translation>在 {place} 中键入的内容未能应用，因此无法保存。</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Where the module's files are: a folder, a registry address or a URL.</source>
      <translation>模块文件的位置：文件夹、注册表地址或 URL。</translation>
    </message>
    <message>
      <source>Whether a condition is false</source>
      <translation>条件是否不成立</translation>
    </message>
    <message>
      <source>Whether all conditions are true</source>
      <translation>所有条件是否都成立</translation>
    </message>
    <message>
      <source>Whether any condition is true</source>
      <translation>是否有任一条件成立</translation>
    </message>
    <message>
      <source>Whether two values are equal</source>
      <translation>两个值是否相等</translation>
    </message>
    <message>
      <source>Which environment to create</source>
      <translation>要创建的环境</translation>
    </message>
    <message>
      <source>Which instance of {name}?</source>
      <translation>使用 {name} 的哪个实例？</translation>
    </message>
    <message>
      <source>Which port does {balancer} forward to {names}?</source>
      <translation>{balancer} 把哪个端口转发给 {names}？</translation>
    </message>
    <message>
      <source>Which port of {names} is open?</source>
      <translation>开放 {names} 的哪个端口？</translation>
    </message>
    <message>
      <source>Which ports?</source>
      <translation>哪些端口？</translation>
    </message>
    <message>
      <source>Which traffic should {group} admit?</source>
      <translation>{group} 应放通哪种流量？</translation>
    </message>
    <message>
      <source>Why</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Why it is uncertain</source>
      <translation>不确定的原因</translation>
    </message>
    <message>
      <source>With the variables' present values: {problem}</source>
      <translation>按变量的当前值：{problem}</translation>
    </message>
    <message>
      <source>With these inputs, the template creates nothing.</source>
      <translation>使用这些输入参数时，模板不会创建任何资源。</translation>
    </message>
    <message>
      <source>Without force_destroy, the deployment fails unless the bucket is empty.</source>
      <translation>未设置 force_destroy 时，除非桶为空，否则部署会失败。</translation>
    </message>
    <message>
      <source>Without one, a value must be given at stack creation.</source>
      <translation>未设置默认值时，创建堆栈时必须填写。</translation>
    </message>
    <message>
      <source>Without this entry the whitelist of {name} would be empty, and admit the whole VPC. Allow another source first.</source>
      <translation>去掉此项后 {name} 的白名单将为空，会放通整个 VPC。请先放通其他来源。</translation>
    </message>
    <message>
      <source>Without {name}, more traffic may get in. Set another value, or choose Remove in the field's menu.</source>
      <translation>去掉 {name} 可能会放行更多流量。请设置其他值，或在该字段的菜单中选择“删除”。</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>正在处理…</translation>
    </message>
    <message>
      <source>Write [*] on one line.</source>
      <translation>请把 [*] 写在同一行。</translation>
    </message>
    <message>
      <source>Write a list as ["a", "b"], and a map as {example}.</source>
      <translation>列表请写成 ["a", "b"]，映射请写成 {example}。</translation>
    </message>
    <message>
      <source>Write a rename as OLD=NEW, not as {text}.</source>
      <translation>请将重命名写成“旧名称=新名称”，而不是 {text}。</translation>
    </message>
    <message>
      <source>Write name = value, with a text in quotes, a number, true, false, a list or a map.</source>
      <translation>请写成“名称 = 值”，其中值为带引号的文本、数字、true、false、列表或映射。</translation>
    </message>
    <message>
      <source>Write out the items of this list, because the provider uses different values.</source>
      <translation>Provider 使用不同的取值，请以字面值写出此列表的各项。</translation>
    </message>
    <message>
      <source>Write out the keys of this structure. The only function allowed here is cond_if.</source>
      <translation>请以字面值写出此结构的键。此处只允许使用 cond_if 函数。</translation>
    </message>
    <message>
      <source>Write {names}.</source>
      <translation>请写成 {names}。</translation>
    </message>
    <message>
      <source>YAML 1.1 and 1.2 read it differently. Use a decimal number, or true or false.</source>
      <translation>YAML 1.1 和 1.2 对此值的解析不同。请使用十进制数字、true 或 false。</translation>
    </message>
    <message>
      <source>YAML 1.1 and 1.2 read this value differently. Quote it, or write a plain number, true or false.</source>
      <translation>YAML 1.1 和 1.2 对此值的解析不同。请加上引号，或改用普通数字、true 或 false。</translation>
    </message>
    <message>
      <source>YAML 1.1 reads it as a number or a boolean. Put it in quotes.</source>
      <translation>YAML 1.1 会将此值解析为数字或布尔值。请加上引号。</translation>
    </message>
    <message>
      <source>You are signed in, but the key is not saved.</source>
      <translation>已登录，但未能保存密钥。</translation>
    </message>
    <message>
      <source>You are signed out.</source>
      <translation>已退出登录。</translation>
    </message>
    <message>
      <source>You can follow it again at the next start, or with Cloud &gt; Follow a deployment.</source>
      <translation>下次启动时，或通过“云 &gt; 跟踪部署”，可以重新跟踪。</translation>
    </message>
    <message>
      <source>You can go on working. If you close the window, the deployment goes on in RFS.</source>
      <translation>您可以继续工作。即使关闭窗口，部署也会在 RFS 中继续。</translation>
    </message>
    <message>
      <source>You have not seen how the deployment of {stack} in {region} ends. Follow it?</source>
      <translation>您还没有看到 {region} 中 {stack} 的部署结果。要继续跟踪吗？</translation>
    </message>
    <message>
      <source>You have signed out or changed the key, so the plan is discarded.</source>
      <translation>您已退出登录或更换了密钥，因此执行计划已放弃。</translation>
    </message>
    <message>
      <source>You have signed out.</source>
      <translation>您已退出登录。</translation>
    </message>
    <message>
      <source>Your account's values in {region} could not be read. {cause}</source>
      <translation>无法读取您的账号在 {region} 的可选值。{cause}</translation>
    </message>
    <message>
      <source>Your text is intact, and you can still save it. The details are in {path}.</source>
      <translation>文本未受影响，仍可保存。详细信息请查看 {path}。</translation>
    </message>
    <message>
      <source>Zero cannot be divided by zero.</source>
      <translation>零不能除以零。</translation>
    </message>
    <message>
      <source>Zone {number}</source>
      <translation>可用区 {number}</translation>
    </message>
    <message>
      <source>Zones</source>
      <translation>可用区</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <source>`get_in_map` names a mapping that does not exist.</source>
      <translation>`get_in_map` 引用的映射不存在。</translation>
    </message>
    <message>
      <source>a change replaces the resource</source>
      <translation>修改后将重建资源</translation>
    </message>
    <message>
      <source>a rule for a security group may not match across an enterprise router</source>
      <translation>引用安全组的规则跨企业路由器时可能不生效</translation>
    </message>
    <message>
      <source>a rule of {name} is only for some source ports</source>
      <translation>{name} 的某条规则仅适用于部分源端口</translation>
    </message>
    <message>
      <source>a secret changes</source>
      <translation>敏感信息有变化</translation>
    </message>
    <message>
      <source>a typed key</source>
      <translation>输入的密钥</translation>
    </message>
    <message>
      <source>a value of {name} is not known</source>
      <translation>{name} 的某个值未知</translation>
    </message>
    <message>
      <source>adds a lookup</source>
      <translation>将添加查询</translation>
    </message>
    <message>
      <source>all</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>all that its stack holds</source>
      <translation>其堆栈中的全部内容</translation>
    </message>
    <message>
      <source>all traffic</source>
      <translation>全部流量</translation>
    </message>
    <message>
      <source>all {protocol}</source>
      <translation>全部 {protocol}</translation>
    </message>
    <message>
      <source>allow</source>
      <translation>允许</translation>
    </message>
    <message>
      <source>allowed traffic</source>
      <translation>允许的流量</translation>
    </message>
    <message>
      <source>also in {names}</source>
      <translation>也在 {names} 中</translation>
    </message>
    <message>
      <source>and {count} more</source>
      <translation>另有 {count} 项</translation>
    </message>
    <message>
      <source>another region</source>
      <translation>其他区域</translation>
    </message>
    <message>
      <source>anywhere</source>
      <translation>任意地址</translation>
    </message>
    <message>
      <source>attribute</source>
      <translation>输出属性</translation>
    </message>
    <message>
      <source>availability zone</source>
      <translation>可用区</translation>
    </message>
    <message>
      <source>block</source>
      <translation>块</translation>
    </message>
    <message>
      <source>by {input}</source>
      <translation>按 {input}</translation>
    </message>
    <message>
      <source>cannot be changed after creation</source>
      <translation>创建后不可修改</translation>
    </message>
    <message>
      <source>changing {properties} destroys a part of it</source>
      <translation>修改 {properties} 会销毁它的一部分</translation>
    </message>
    <message>
      <source>changing {properties} replaces it</source>
      <translation>修改 {properties} 会替换它</translation>
    </message>
    <message>
      <source>column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>computed from {names}</source>
      <translation>由 {names} 计算得出</translation>
    </message>
    <message>
      <source>condition</source>
      <translation>条件</translation>
    </message>
    <message>
      <source>condition must be the name of a condition. Define one under conditions.</source>
      <translation>condition 的值必须是条件名称。请在 conditions 下定义条件。</translation>
    </message>
    <message>
      <source>configuration_aliases must be a list of names such as {name}.east.</source>
      <translation>configuration_aliases 必须是名称列表，例如 {name}.east。</translation>
    </message>
    <message>
      <source>count must be a whole number, and not negative.</source>
      <translation>count 必须是非负整数。</translation>
    </message>
    <message>
      <source>create</source>
      <translation>创建</translation>
    </message>
    <message>
      <source>default</source>
      <translation>默认值</translation>
    </message>
    <message>
      <source>default rule</source>
      <translation>默认规则</translation>
    </message>
    <message>
      <source>default rule of {group}</source>
      <translation>{group} 的默认规则</translation>
    </message>
    <message>
      <source>default: {value}</source>
      <translation>默认值：{value}</translation>
    </message>
    <message>
      <source>delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>delimiter</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <source>deny</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <source>depends_on must be a list of resources or modules, without attributes or expressions.</source>
      <translation>depends_on 必须是资源或模块的列表，不能包含属性或表达式。</translation>
    </message>
    <message>
      <source>depends_on: what must be created first.</source>
      <translation>depends_on：必须先创建的对象。</translation>
    </message>
    <message>
      <source>deprecated</source>
      <translation>已弃用</translation>
    </message>
    <message>
      <source>each with {name}</source>
      <translation>均与 {name} 对等</translation>
    </message>
    <message>
      <source>effect unknown</source>
      <translation>影响未知</translation>
    </message>
    <message>
      <source>element</source>
      <translation>元素</translation>
    </message>
    <message>
      <source>else</source>
      <translation>不成立时</translation>
    </message>
    <message>
      <source>errors: {count}</source>
      <translation>错误：{count}</translation>
    </message>
    <message>
      <source>event</source>
      <translation>事件</translation>
    </message>
    <message>
      <source>except {ranges}</source>
      <translation>{ranges} 除外</translation>
    </message>
    <message>
      <source>exists already</source>
      <translation>已存在</translation>
    </message>
    <message>
      <source>fixed</source>
      <translation>不可更改</translation>
    </message>
    <message>
      <source>for {names}</source>
      <translation>用于 {names}</translation>
    </message>
    <message>
      <source>for_each has ids that are known only after deployment. Use a map with fixed keys.</source>
      <translation>for_each 中含有部署后才能确定的 ID。请改用键固定的映射。</translation>
    </message>
    <message>
      <source>for_each must not be sensitive, because its keys become part of addresses.</source>
      <translation>for_each 不能是敏感值，因为它的键会成为地址的一部分。</translation>
    </message>
    <message>
      <source>for_each takes a map, or a set of strings that are not null. Convert a list with toset().</source>
      <translation>for_each 只接受映射，或不含 null 的字符串集合。列表请用 toset() 转换。</translation>
    </message>
    <message>
      <source>forces replacement</source>
      <translation>导致替换</translation>
    </message>
    <message>
      <source>forget</source>
      <translation>移出状态</translation>
    </message>
    <message>
      <source>free</source>
      <translation>免费</translation>
    </message>
    <message>
      <source>from and to must both be resources, or both be modules.</source>
      <translation>from 和 to 必须同为资源或同为模块。</translation>
    </message>
    <message>
      <source>from its group</source>
      <translation>来自本安全组</translation>
    </message>
    <message>
      <source>from some source ports</source>
      <translation>仅限部分源端口</translation>
    </message>
    <message>
      <source>from subnet {name}</source>
      <translation>来自子网 {name}</translation>
    </message>
    <message>
      <source>from the VPC</source>
      <translation>来自本 VPC</translation>
    </message>
    <message>
      <source>from the subnet</source>
      <translation>来自本子网</translation>
    </message>
    <message>
      <source>from {count} hosts</source>
      <translation>来自 {count} 台主机</translation>
    </message>
    <message>
      <source>from {name}</source>
      <translation>来自 {name}</translation>
    </message>
    <message>
      <source>given</source>
      <translation>指定值</translation>
    </message>
    <message>
      <source>given by the input {name}</source>
      <translation>（由输入参数 {name} 指定）</translation>
    </message>
    <message>
      <source>if it is created</source>
      <translation>不一定创建</translation>
    </message>
    <message>
      <source>if {condition}</source>
      <translation>若 {condition}</translation>
    </message>
    <message>
      <source>ignore_changes must be all, or a list of argument names.</source>
      <translation>ignore_changes 必须是 all 或参数名列表。</translation>
    </message>
    <message>
      <source>import</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>in</source>
      <translation>入</translation>
    </message>
    <message>
      <source>in this window</source>
      <translation>此窗口中的版本</translation>
    </message>
    <message>
      <source>index</source>
      <translation>索引</translation>
    </message>
    <message>
      <source>input</source>
      <translation>输入参数</translation>
    </message>
    <message>
      <source>input {name}</source>
      <translation>输入参数 {name}</translation>
    </message>
    <message>
      <source>it contains an invalid Unicode character</source>
      <translation>其中含有无效的 Unicode 字符</translation>
    </message>
    <message>
      <source>it is deleted</source>
      <translation>它会被删除</translation>
    </message>
    <message>
      <source>it is not a regular file</source>
      <translation>不是普通文件</translation>
    </message>
    <message>
      <source>it is not known whether both are in one VPC</source>
      <translation>无法确定两端是否在同一个 VPC 内</translation>
    </message>
    <message>
      <source>it is not known whether the address is in {range}</source>
      <translation>无法确定地址是否在 {range} 内</translation>
    </message>
    <message>
      <source>it is not known whether the host has a public address</source>
      <translation>无法确定主机是否有公网地址</translation>
    </message>
    <message>
      <source>it is read-only</source>
      <translation>文件为只读</translation>
    </message>
    <message>
      <source>it is replaced</source>
      <translation>它会被替换</translation>
    </message>
    <message>
      <source>item, …</source>
      <translation>项, …</translation>
    </message>
    <message>
      <source>iterator must be one name, without quotes.</source>
      <translation>iterator 必须是一个不带引号的名称。</translation>
    </message>
    <message>
      <source>its backups</source>
      <translation>其备份</translation>
    </message>
    <message>
      <source>its data</source>
      <translation>其数据</translation>
    </message>
    <message>
      <source>its data disks</source>
      <translation>其数据盘</translation>
    </message>
    <message>
      <source>its files</source>
      <translation>其文件</translation>
    </message>
    <message>
      <source>its images</source>
      <translation>其镜像</translation>
    </message>
    <message>
      <source>its key, without which nothing that it has encrypted can be read</source>
      <translation>其密钥（用它加密的内容都将无法读取）</translation>
    </message>
    <message>
      <source>its logs</source>
      <translation>其日志</translation>
    </message>
    <message>
      <source>its messages</source>
      <translation>其消息</translation>
    </message>
    <message>
      <source>its name</source>
      <translation>其名称</translation>
    </message>
    <message>
      <source>its objects</source>
      <translation>其对象</translation>
    </message>
    <message>
      <source>its port</source>
      <translation>其端口</translation>
    </message>
    <message>
      <source>its private key</source>
      <translation>其私钥</translation>
    </message>
    <message>
      <source>its public address</source>
      <translation>其公网地址</translation>
    </message>
    <message>
      <source>its storage volumes</source>
      <translation>其存储卷</translation>
    </message>
    <message>
      <source>its subnets</source>
      <translation>关联的子网</translation>
    </message>
    <message>
      <source>its tables</source>
      <translation>其数据表</translation>
    </message>
    <message>
      <source>its values</source>
      <translation>其取值</translation>
    </message>
    <message>
      <source>its workloads</source>
      <translation>其工作负载</translation>
    </message>
    <message>
      <source>key</source>
      <translation>键</translation>
    </message>
    <message>
      <source>key = value, …</source>
      <translation>键 = 值, …</translation>
    </message>
    <message>
      <source>known after deployment</source>
      <translation>部署后可知</translation>
    </message>
    <message>
      <source>list</source>
      <translation>列表</translation>
    </message>
    <message>
      <source>list of {type}</source>
      <translation>{type} 列表</translation>
    </message>
    <message>
      <source>mapping</source>
      <translation>映射</translation>
    </message>
    <message>
      <source>may be public</source>
      <translation>可能有公网地址</translation>
    </message>
    <message>
      <source>may force replacement</source>
      <translation>可能导致替换</translation>
    </message>
    <message>
      <source>may {action}</source>
      <translation>可能{action}</translation>
    </message>
    <message>
      <source>meta-argument</source>
      <translation>元参数</translation>
    </message>
    <message>
      <source>more lines differ</source>
      <translation>还有更多行不同</translation>
    </message>
    <message>
      <source>moved to {place}</source>
      <translation>已移至 {place}</translation>
    </message>
    <message>
      <source>needed</source>
      <translation>需要填写</translation>
    </message>
    <message>
      <source>network ACL</source>
      <translation>网络 ACL</translation>
    </message>
    <message>
      <source>network connection</source>
      <translation>网络连接</translation>
    </message>
    <message>
      <source>no members</source>
      <translation>无成员</translation>
    </message>
    <message>
      <source>no subnets</source>
      <translation>未关联子网</translation>
    </message>
    <message>
      <source>no value</source>
      <translation>无值</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>not all with the same access</source>
      <translation>访问权限不尽相同</translation>
    </message>
    <message>
      <source>not set</source>
      <translation>未设置</translation>
    </message>
    <message>
      <source>not {condition}</source>
      <translation>非 {condition}</translation>
    </message>
    <message>
      <source>number of instances unknown</source>
      <translation>实例数量未知</translation>
    </message>
    <message>
      <source>old=new, if one is not found by itself</source>
      <translation>旧名称=新名称（未能自动识别时填写）</translation>
    </message>
    <message>
      <source>on disk</source>
      <translation>磁盘上的版本</translation>
    </message>
    <message>
      <source>only in this design</source>
      <translation>仅见于本设计</translation>
    </message>
    <message>
      <source>out</source>
      <translation>出</translation>
    </message>
    <message>
      <source>outbound</source>
      <translation>访问公网</translation>
    </message>
    <message>
      <source>prices by volume: {count}</source>
      <translation>按用量计费：{count} 项</translation>
    </message>
    <message>
      <source>private image</source>
      <translation>私有镜像</translation>
    </message>
    <message>
      <source>protocol {number}</source>
      <translation>协议 {number}</translation>
    </message>
    <message>
      <source>provider must be a provider's name, with or without an alias, such as huaweicloud.east.</source>
      <translation>provider 必须是 Provider 名称，可带别名，例如 huaweicloud.east。</translation>
    </message>
    <message>
      <source>providers must be a map from the module's provider names to the caller's, without expressions.</source>
      <translation>providers 必须是从模块的 Provider 名称到调用方 Provider 名称的映射，且不能包含表达式。</translation>
    </message>
    <message>
      <source>public address</source>
      <translation>公网地址</translation>
    </message>
    <message>
      <source>public image</source>
      <translation>公共镜像</translation>
    </message>
    <message>
      <source>public port {ports}</source>
      <translation>公网端口 {ports}</translation>
    </message>
    <message>
      <source>range not known</source>
      <translation>网段未知</translation>
    </message>
    <message>
      <source>read-only</source>
      <translation>只读</translation>
    </message>
    <message>
      <source>rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>renaming it from {name} replaces it</source>
      <translation>它由 {name} 重命名而来，因此会被替换</translation>
    </message>
    <message>
      <source>replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>replace_triggered_by cannot cross a module. Select {name} too.</source>
      <translation>replace_triggered_by 不能跨越模块。请同时选择 {name}。</translation>
    </message>
    <message>
      <source>replace_triggered_by must be a list of resources or their attributes.</source>
      <translation>replace_triggered_by 必须是资源或其属性的列表。</translation>
    </message>
    <message>
      <source>replaces</source>
      <translation>更改即替换</translation>
    </message>
    <message>
      <source>replacing {name} changes {properties}, which replaces it</source>
      <translation>替换 {name} 会改变 {properties}，从而替换它</translation>
    </message>
    <message>
      <source>replication</source>
      <translation>主备复制</translation>
    </message>
    <message>
      <source>request id {id}</source>
      <translation>请求 ID {id}</translation>
    </message>
    <message>
      <source>required</source>
      <translation>必填</translation>
    </message>
    <message>
      <source>resources without a price: {count}</source>
      <translation>未估价的资源：{count} 个</translation>
    </message>
    <message>
      <source>row</source>
      <translation>行</translation>
    </message>
    <message>
      <source>scales {fewest}–{most} in all</source>
      <translation>总数 {fewest}–{most} 台</translation>
    </message>
    <message>
      <source>security group</source>
      <translation>安全组</translation>
    </message>
    <message>
      <source>self exists only in a provisioner, a connection or a postcondition.</source>
      <translation>self 只能用在 provisioner、connection 或 postcondition 中。</translation>
    </message>
    <message>
      <source>sensitive</source>
      <translation>敏感</translation>
    </message>
    <message>
      <source>standby: {zones}</source>
      <translation>备机：{zones}</translation>
    </message>
    <message>
      <source>subnet</source>
      <translation>子网</translation>
    </message>
    <message>
      <source>text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>text, or = and an expression</source>
      <translation>文本，或以 = 开头的表达式</translation>
    </message>
    <message>
      <source>the VPC {name}</source>
      <translation>VPC {name}</translation>
    </message>
    <message>
      <source>the attachments of {name} may not all be associated with and propagated to one route table</source>
      <translation>{name} 的各连接不一定都关联并传播到同一张路由表</translation>
    </message>
    <message>
      <source>the database that it was created with</source>
      <translation>随实例创建的数据库</translation>
    </message>
    <message>
      <source>the effect of changing {properties} is not known</source>
      <translation>修改 {properties} 的影响未知</translation>
    </message>
    <message>
      <source>the elastic IP that is bound to it</source>
      <translation>其绑定的弹性公网 IP</translation>
    </message>
    <message>
      <source>the environment's key</source>
      <translation>环境变量中的密钥</translation>
    </message>
    <message>
      <source>the internet</source>
      <translation>互联网</translation>
    </message>
    <message>
      <source>the member is not in the template</source>
      <translation>后端云服务器不在模板中</translation>
    </message>
    <message>
      <source>the member may not admit all of the balancer's subnets</source>
      <translation>后端云服务器可能未放通负载均衡器的全部子网</translation>
    </message>
    <message>
      <source>the member's {protocol} port</source>
      <translation>后端云服务器的 {protocol} 端口</translation>
    </message>
    <message>
      <source>the network ACL does not admit {range}</source>
      <translation>网络 ACL 未放通 {range}</translation>
    </message>
    <message>
      <source>the port in its URL</source>
      <translation>其 URL 中的端口</translation>
    </message>
    <message>
      <source>the saved file</source>
      <translation>已保存的文件</translation>
    </message>
    <message>
      <source>the saved key</source>
      <translation>已保存的密钥</translation>
    </message>
    <message>
      <source>the source may not be created</source>
      <translation>源端可能不会创建</translation>
    </message>
    <message>
      <source>the stack {name}</source>
      <translation>资源栈 {name}</translation>
    </message>
    <message>
      <source>the subnet {name}</source>
      <translation>子网 {name}</translation>
    </message>
    <message>
      <source>the target may not be created</source>
      <translation>目的端可能不会创建</translation>
    </message>
    <message>
      <source>the target's port is not known</source>
      <translation>目的端的端口未知</translation>
    </message>
    <message>
      <source>the template does not show all routes of {name}</source>
      <translation>模板未包含 {name} 的全部路由</translation>
    </message>
    <message>
      <source>the template does not show all rules of {name}</source>
      <translation>模板未包含 {name} 的全部规则</translation>
    </message>
    <message>
      <source>the template does not show the rules of the default security group</source>
      <translation>模板未包含默认安全组的规则</translation>
    </message>
    <message>
      <source>the template has no path from this range</source>
      <translation>模板中没有来自该网段的路径</translation>
    </message>
    <message>
      <source>the versions of its secret</source>
      <translation>其凭据的各个版本</translation>
    </message>
    <message>
      <source>the whole VPC {name}</source>
      <translation>整个 VPC {name}</translation>
    </message>
    <message>
      <source>the whole subnet {name}</source>
      <translation>整个子网 {name}</translation>
    </message>
    <message>
      <source>the workloads of a namespace</source>
      <translation>某个命名空间中的工作负载</translation>
    </message>
    <message>
      <source>then</source>
      <translation>成立时</translation>
    </message>
    <message>
      <source>through {gateway}</source>
      <translation>经由 {gateway}</translation>
    </message>
    <message>
      <source>through {gateway}, as {ports}</source>
      <translation>经由 {gateway}，对外为 {ports}</translation>
    </message>
    <message>
      <source>too large to show here</source>
      <translation>内容过大，无法在此显示</translation>
    </message>
    <message>
      <source>uncertain traffic</source>
      <translation>不确定的流量</translation>
    </message>
    <message>
      <source>uncertain: {ports}</source>
      <translation>不确定：{ports}</translation>
    </message>
    <message>
      <source>uncertain: {reason}</source>
      <translation>不确定：{reason}</translation>
    </message>
    <message>
      <source>unknown counts: {count}</source>
      <translation>{count} 项数量未知</translation>
    </message>
    <message>
      <source>unknown sizes: {count}</source>
      <translation>{count} 项大小未知</translation>
    </message>
    <message>
      <source>unless it is deleted</source>
      <translation>除非已删除</translation>
    </message>
    <message>
      <source>unnamed unit</source>
      <translation>未注明的单位</translation>
    </message>
    <message>
      <source>update</source>
      <translation>更新</translation>
    </message>
    <message>
      <source>vCPUs</source>
      <translation>vCPU</translation>
    </message>
    <message>
      <source>value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>variables</source>
      <translation>变量</translation>
    </message>
    <message>
      <source>with standby</source>
      <translation>主备</translation>
    </message>
    <message>
      <source>zone not known</source>
      <translation>可用区未知</translation>
    </message>
    <message>
      <source>{amount} a day</source>
      <translation>每天 {amount}</translation>
    </message>
    <message>
      <source>{amount} a month</source>
      <translation>每月 {amount}</translation>
    </message>
    <message>
      <source>{amount} a year</source>
      <translation>每年 {amount}</translation>
    </message>
    <message>
      <source>{amount} an hour</source>
      <translation>每小时 {amount}</translation>
    </message>
    <message>
      <source>{amount} for {count} days</source>
      <translation>{count} 天 {amount}</translation>
    </message>
    <message>
      <source>{amount} for {count} hours</source>
      <translation>{count} 小时 {amount}</translation>
    </message>
    <message>
      <source>{amount} for {count} months</source>
      <translation>{count} 个月 {amount}</translation>
    </message>
    <message>
      <source>{amount} for {count} years</source>
      <translation>{count} 年 {amount}</translation>
    </message>
    <message>
      <source>{amount} is prepaid, and is charged at once.</source>
      <translation>{amount} 为预付费用，将立即扣除。</translation>
    </message>
    <message>
      <source>{amount} per {unit}</source>
      <translation>每 {unit} {amount}</translation>
    </message>
    <message>
      <source>{balancer} forwards {listener} to {names}.</source>
      <translation>{balancer} 把 {listener} 转发给 {names}。</translation>
    </message>
    <message>
      <source>{balancer} moved to {subnet}, where its members are.</source>
      <translation>{balancer} 已移到其后端服务器所在的 {subnet}。</translation>
    </message>
    <message>
      <source>{container} cannot hold this type, so the element was placed beside it.</source>
      <translation>{container} 不能容纳此类型，已将元素放在其旁边。</translation>
    </message>
    <message>
      <source>{container} cannot hold {name}.</source>
      <translation>{container} 不能容纳 {name}。</translation>
    </message>
    <message>
      <source>{copy} is a copy of {name} in another zone.</source>
      <translation>{copy} 是 {name} 在另一个可用区的副本。</translation>
    </message>
    <message>
      <source>{count} administration and database ports</source>
      <translation>{count} 个管理端口和数据库端口</translation>
    </message>
    <message>
      <source>{count} found</source>
      <translation>找到 {count} 处</translation>
    </message>
    <message>
      <source>{count} in the state only</source>
      <translation>{count} 项仅涉及状态</translation>
    </message>
    <message>
      <source>{count} inside</source>
      <translation>包含 {count} 个元素</translation>
    </message>
    <message>
      <source>{count} more lines are of traffic that the cloud allows by default.</source>
      <translation>另有 {count} 行是云默认允许的流量。</translation>
    </message>
    <message>
      <source>{count} of unknown effect</source>
      <translation>{count} 项影响未知</translation>
    </message>
    <message>
      <source>{count} ranges</source>
      <translation>{count} 个网段</translation>
    </message>
    <message>
      <source>{count} replaced</source>
      <translation>已替换 {count} 处</translation>
    </message>
    <message>
      <source>{count} subscribers</source>
      <translation>{count} 个订阅</translation>
    </message>
    <message>
      <source>{count} that may be replaced</source>
      <translation>{count} 项可能被替换</translation>
    </message>
    <message>
      <source>{count} to create</source>
      <translation>创建 {count} 项</translation>
    </message>
    <message>
      <source>{count} to delete</source>
      <translation>删除 {count} 项</translation>
    </message>
    <message>
      <source>{count} to rename</source>
      <translation>重命名 {count} 项</translation>
    </message>
    <message>
      <source>{count} to replace</source>
      <translation>替换 {count} 项</translation>
    </message>
    <message>
      <source>{count} to update</source>
      <translation>更新 {count} 项</translation>
    </message>
    <message>
      <source>{count} zones</source>
      <translation>{count} 个可用区</translation>
    </message>
    <message>
      <source>{cpus} vCPU, {memory} GB</source>
      <translation>{cpus} 核 {memory} GB</translation>
    </message>
    <message>
      <source>{data} depends on {name}, which changes. So it is read only during the apply.</source>
      <translation>{data} 依赖于发生变化的 {name}，因此要到执行时才会读取。</translation>
    </message>
    <message>
      <source>{element} must set {name}. Add it there.</source>
      <translation>{element} 必须设置 {name}。请在该元素中添加。</translation>
    </message>
    <message>
      <source>{file} is not read, and may still use the old name.</source>
      <translation>{file} 不会被读取，其中可能仍在使用旧名称。</translation>
    </message>
    <message>
      <source>{file} may set this variable, and cannot be read. {reason}</source>
      <translation>{file} 可能为此变量赋值，但无法读取。{reason}</translation>
    </message>
    <message>
      <source>{file}, line {line}: {cause}</source>
      <translation>{file} 第 {line} 行：{cause}</translation>
    </message>
    <message>
      <source>{function} has the wrong number of arguments.</source>
      <translation>{function} 的参数个数有误。</translation>
    </message>
    <message>
      <source>{given} is set, but {missing} is not. Set both.</source>
      <translation>已设置 {given}，但未设置 {missing}。请同时设置两者。</translation>
    </message>
    <message>
      <source>{group} already admits {traffic} from {source}.</source>
      <translation>{group} 已放通来自 {source} 的 {traffic}。</translation>
    </message>
    <message>
      <source>{host} cannot be reached. Check the network, the region and the endpoint.</source>
      <translation>无法连接 {host}。请检查网络、区域和终端节点。</translation>
    </message>
    <message>
      <source>{host} did not reply in time.</source>
      <translation>{host} 未及时响应。</translation>
    </message>
    <message>
      <source>{host} has no automatic backups, because it keeps them for 0 days. Keep them for longer.</source>
      <translation>{host} 的备份保留天数为 0，因此没有自动备份。请延长保留天数。</translation>
    </message>
    <message>
      <source>{host} has no backup policy, so its backups are left to the cloud's default. Set a policy.</source>
      <translation>{host} 未设置备份策略，是否备份取决于云平台的默认设置。请设置备份策略。</translation>
    </message>
    <message>
      <source>{host} lists one availability zone, {zone}, so it fails together with its standby. Add a second.</source>
      <translation>{host} 只列出了一个可用区 {zone}，主机与备机会同时发生故障。请再添加一个可用区。</translation>
    </message>
    <message>
      <source>{listener}, to port {port}</source>
      <translation>{listener}，转发到端口 {port}</translation>
    </message>
    <message>
      <source>{loss} More losses: {count}.</source>
      <translation>{loss}另有 {count} 项损失。</translation>
    </message>
    <message>
      <source>{message} (and {count} more like it)</source>
      <translation>{message}（另有 {count} 处相同问题）</translation>
    </message>
    <message>
      <source>{message} ({address} and {count} more)</source>
      <translation>{message}（{address} 及另外 {count} 个实例）</translation>
    </message>
    <message>
      <source>{message} This happens when {condition}.</source>
      <translation>{message}当 {condition} 时会出现此问题。</translation>
    </message>
    <message>
      <source>{message} This may happen when {condition}.</source>
      <translation>{message}当 {condition} 时可能出现此问题。</translation>
    </message>
    <message>
      <source>{names} and {count} more</source>
      <translation>{names} 及另外 {count} 个</translation>
    </message>
    <message>
      <source>{names} are mutually exclusive. Keep only one.</source>
      <translation>{names} 互斥。请只保留一个。</translation>
    </message>
    <message>
      <source>{names} gets a public address. Which port is open on it?</source>
      <translation>将为 {names} 绑定公网地址。开放哪个端口？</translation>
    </message>
    <message>
      <source>{names} has a public address already. Drag from it to a server for a listener.</source>
      <translation>{names} 已有公网地址。要添加监听器，请从它拖到服务器。</translation>
    </message>
    <message>
      <source>{names} has a public address now.</source>
      <translation>已为 {names} 绑定公网地址。</translation>
    </message>
    <message>
      <source>{names} left the account's default group.</source>
      <translation>{names} 已不再属于账号的默认安全组。</translation>
    </message>
    <message>
      <source>{names} must be at most {most} in total.</source>
      <translation>{names} 之和不能超过 {most}。</translation>
    </message>
    <message>
      <source>{names} share the module in {folder}. A change applies to each.</source>
      <translation>{names} 共用 {folder} 中的模块。更改对每个调用都生效。</translation>
    </message>
    <message>
      <source>{name} already exists there. Choose another folder.</source>
      <translation>该位置已存在 {name}。请选择其他文件夹。</translation>
    </message>
    <message>
      <source>{name} already exists. Choose another name.</source>
      <translation>{name} 已存在。请换一个名称。</translation>
    </message>
    <message>
      <source>{name} also needs {others}.</source>
      <translation>设置 {name} 时还必须设置 {others}。</translation>
    </message>
    <message>
      <source>{name} and others</source>
      <translation>{name} 等</translation>
    </message>
    <message>
      <source>{name} belongs in the conditions section. Define a condition there, and use its name.</source>
      <translation>{name} 只能在 conditions 段中使用。请在该段中定义条件，再引用条件名称。</translation>
    </message>
    <message>
      <source>{name} can be used by only one instance, but there are {count}. Use a separate element for each.</source>
      <translation>{name} 只能用于一个实例，但当前有 {count} 个。请为每个实例单独添加元素。</translation>
    </message>
    <message>
      <source>{name} can have only one new name.</source>
      <translation>{name} 只能有一个新名称。</translation>
    </message>
    <message>
      <source>{name} cannot be given an address from here. Set one in its form.</source>
      <translation>无法在此为 {name} 绑定地址。请在其表单中设置。</translation>
    </message>
    <message>
      <source>{name} cannot be in both {first} and {other}. Remove one of the requirements.</source>
      <translation>{name} 不能同时位于 {first} 和 {other} 中。请删除其中一个依赖项。</translation>
    </message>
    <message>
      <source>{name} cannot be linked here. Do this in the form or the text.</source>
      <translation>此处无法连接 {name}。请在表单或文本中操作。</translation>
    </message>
    <message>
      <source>{name} cannot be opened.</source>
      <translation>无法打开 {name}。</translation>
    </message>
    <message>
      <source>{name} cannot be renamed.</source>
      <translation>{name} 不能重命名。</translation>
    </message>
    <message>
      <source>{name} cannot be set together with {others}.</source>
      <translation>{name} 不能与 {others} 同时设置。</translation>
    </message>
    <message>
      <source>{name} cannot be spread from here. Set its zones in the form.</source>
      <translation>无法在此让 {name} 跨可用区部署。请在表单中设置其可用区。</translation>
    </message>
    <message>
      <source>{name} contains a secret on its line {line}. Use a password input.</source>
      <translation>{name} 的第 {line} 行包含敏感信息。请改用密码类型的输入参数。</translation>
    </message>
    <message>
      <source>{name} contains a secret. Use a password input.</source>
      <translation>{name} 包含敏感信息。请改用密码类型的输入参数。</translation>
    </message>
    <message>
      <source>{name} contains a secret. Use a sensitive variable.</source>
      <translation>{name} 包含敏感信息。请改用敏感变量。</translation>
    </message>
    <message>
      <source>{name} does not apply here. Remove it.</source>
      <translation>{name} 在此处不适用。请将其删除。</translation>
    </message>
    <message>
      <source>{name} does not exist.</source>
      <translation>{name} 不存在。</translation>
    </message>
    <message>
      <source>{name} does not vary by environment.</source>
      <translation>{name} 未按环境区分。</translation>
    </message>
    <message>
      <source>{name} exists only inside a block that has {repetition}.</source>
      <translation>{name} 只能用在带有 {repetition} 的块中。</translation>
    </message>
    <message>
      <source>{name} exists only inside {check}.</source>
      <translation>{name} 只存在于 {check} 内。</translation>
    </message>
    <message>
      <source>{name} has a meaning in a module block, so a variable cannot have that name.</source>
      <translation>{name} 是 module 块的保留名称，不能用作变量名。</translation>
    </message>
    <message>
      <source>{name} has a provisioner that runs on destroy, which cannot read a module's variable.</source>
      <translation>{name} 有在销毁时运行的 provisioner，它不能读取模块的变量。</translation>
    </message>
    <message>
      <source>{name} has a standby in another zone now.</source>
      <translation>{name} 已在另一个可用区添加备节点。</translation>
    </message>
    <message>
      <source>{name} has a way out already.</source>
      <translation>{name} 已有互联网出口。</translation>
    </message>
    <message>
      <source>{name} has an {found} address, but {other} is for {version}. Use one IP version in both.</source>
      <translation>{name} 含有 {found} 地址，但 {other} 指定的是 {version}。请让两者使用同一 IP 版本。</translation>
    </message>
    <message>
      <source>{name} has any value</source>
      <translation>{name} 取任意值</translation>
    </message>
    <message>
      <source>{name} has host bits set. The network is {network}.</source>
      <translation>{name} 的主机位不为零，对应的网段是 {network}。</translation>
    </message>
    <message>
      <source>{name} has lost its fixed address, which was in the old subnet.</source>
      <translation>{name} 的固定地址属于原来的子网，已移除。</translation>
    </message>
    <message>
      <source>{name} has more items than {other} allows.</source>
      <translation>{name} 的项数超过了 {other} 允许的数量。</translation>
    </message>
    <message>
      <source>{name} has more than {most} characters. Shorten it.</source>
      <translation>{name} 的长度超过 {most} 个字符。请将其缩短。</translation>
    </message>
    <message>
      <source>{name} has no count or for_each, so it takes no index.</source>
      <translation>{name} 没有 count 或 for_each，因此不能带索引。</translation>
    </message>
    <message>
      <source>{name} has no free range. Widen it, or make one of its subnets smaller.</source>
      <translation>{name} 没有空闲网段。请扩大它的网段，或缩小它的某个子网。</translation>
    </message>
    <message>
      <source>{name} has no port named {port}.</source>
      <translation>{name} 没有名为 {port} 的连接点。</translation>
    </message>
    <message>
      <source>{name} has no range yet.</source>
      <translation>{name} 还没有网段。</translation>
    </message>
    <message>
      <source>{name} has no security group, so there is no rule to add.</source>
      <translation>{name} 没有安全组，因此没有可添加的规则。</translation>
    </message>
    <message>
      <source>{name} has no subnet of its own.</source>
      <translation>{name} 没有自己的子网。</translation>
    </message>
    <message>
      <source>{name} has no zone of its own.</source>
      <translation>{name} 没有自己的可用区。</translation>
    </message>
    <message>
      <source>{name} has some other value</source>
      <translation>{name} 取其他值</translation>
    </message>
    <message>
      <source>{name} has the wrong number of arguments.</source>
      <translation>{name} 的参数个数不正确。</translation>
    </message>
    <message>
      <source>{name} has {repetition}, so choose an instance with an index, or all of them with a splat.</source>
      <translation>{name} 带有 {repetition}，请用索引选择一个实例，或用 splat 表达式选择全部实例。</translation>
    </message>
    <message>
      <source>{name} is a block. Write it as an object, or as an array of objects.</source>
      <translation>{name} 是块。请将其写成对象或对象数组。</translation>
    </message>
    <message>
      <source>{name} is a block. Write it without the equals sign.</source>
      <translation>{name} 是块。请去掉等号。</translation>
    </message>
    <message>
      <source>{name} is a secret, but it is stored in the file. Use a password input.</source>
      <translation>{name} 是敏感信息，但以明文保存在文件中。请改用密码类型的输入参数。</translation>
    </message>
    <message>
      <source>{name} is a secret, but it is stored in the file. Use a sensitive variable.</source>
      <translation>{name} 是敏感信息，但以明文保存在文件中。请改用敏感变量。</translation>
    </message>
    <message>
      <source>{name} is a secret, so it should have no default.</source>
      <translation>{name} 是敏感信息，不应设置默认值。</translation>
    </message>
    <message>
      <source>{name} is allowed inside concat only in an output. Use it without concat.</source>
      <translation>只有在输出参数中，concat 才能包含 {name}。请在 concat 之外使用。</translation>
    </message>
    <message>
      <source>{name} is already declared in {file}. Rename or remove one.</source>
      <translation>{name} 已在 {file} 中声明。请重命名或删除其中一个。</translation>
    </message>
    <message>
      <source>{name} is already set here.</source>
      <translation>此处已设置 {name}。</translation>
    </message>
    <message>
      <source>{name} is an argument. Write {name} = before its value.</source>
      <translation>{name} 是参数。请在它的值前写上 {name} =。</translation>
    </message>
    <message>
      <source>{name} is an expression, which is never rewritten. Edit it in the form or the text.</source>
      <translation>{name} 是表达式，不会被自动改写。请在表单或文本中编辑。</translation>
    </message>
    <message>
      <source>{name} is an expression, which is never rewritten. Give it a plain value first.</source>
      <translation>{name} 是表达式，不会被改写。请先改为普通值。</translation>
    </message>
    <message>
      <source>{name} is deprecated. See the provider's documentation.</source>
      <translation>{name} 已弃用。请参阅 Provider 的文档。</translation>
    </message>
    <message>
      <source>{name} is ignored. {cause} It is replaced if you change the layout and save.</source>
      <translation>已忽略 {name}。{cause}更改布局并保存后，该文件将被替换。</translation>
    </message>
    <message>
      <source>{name} is in another language ({other}). Choose a template in this one ({language}).</source>
      <translation>{name} 使用的是另一种语言（{other}）。请选择同一种语言（{language}）的模板。</translation>
    </message>
    <message>
      <source>{name} is in another module, so it cannot have the same reference. Select one module's elements.</source>
      <translation>{name} 位于另一个模块中，无法使用相同的引用。请只选择同一模块的元素。</translation>
    </message>
    <message>
      <source>{name} is in no subnet, so no rule can admit traffic to it.</source>
      <translation>{name} 不在任何子网中，因此无法用规则放通到它的流量。</translation>
    </message>
    <message>
      <source>{name} is in several zones already.</source>
      <translation>{name} 已位于多个可用区。</translation>
    </message>
    <message>
      <source>{name} is in several zones. Change them in the form.</source>
      <translation>{name} 位于多个可用区。请在表单中修改。</translation>
    </message>
    <message>
      <source>{name} is in that folder, and would become part of this template.</source>
      <translation>该文件夹中已有 {name}，它将成为此模板的一部分。</translation>
    </message>
    <message>
      <source>{name} is in two zones now.</source>
      <translation>{name} 现在位于两个可用区。</translation>
    </message>
    <message>
      <source>{name} is left out. {reason}</source>
      <translation>未载入 {name}。{reason}</translation>
    </message>
    <message>
      <source>{name} is linked to several by {port}. Unlink the others first.</source>
      <translation>{name} 通过 {port} 连接了多个对象。请先断开其他连接。</translation>
    </message>
    <message>
      <source>{name} is not a kind of block. An argument must be inside a block.</source>
      <translation>{name} 不是块类型。参数必须写在块内。</translation>
    </message>
    <message>
      <source>{name} is not a reference. Put text in double quotes, or write var.{name} for a variable.</source>
      <translation>{name} 不是引用。文本请加上双引号，变量请写成 var.{name}。</translation>
    </message>
    <message>
      <source>{name} is not allowed in an override file. Move it to an ordinary file.</source>
      <translation>覆盖文件中不允许使用 {name}。请将其移到普通文件中。</translation>
    </message>
    <message>
      <source>{name} is not an element of this template.</source>
      <translation>{name} 不是本模板中的元素。</translation>
    </message>
    <message>
      <source>{name} is not created, and nothing in the export uses it.</source>
      <translation>不会创建 {name}，导出结果中也未使用该资源。</translation>
    </message>
    <message>
      <source>{name} is not created. Set the variable {variable} to the name of an existing one.</source>
      <translation>不会创建 {name}。请将变量 {variable} 设置为已有资源的名称。</translation>
    </message>
    <message>
      <source>{name} is not declared.</source>
      <translation>{name} 未声明。</translation>
    </message>
    <message>
      <source>{name} is not documented for policies. Use an input or a literal value.</source>
      <translation>文档未说明策略支持 {name}。请改用输入参数或字面值。</translation>
    </message>
    <message>
      <source>{name} is not saved. Your changes are still in the window.</source>
      <translation>{name} 未保存。所做的更改仍保留在窗口中。</translation>
    </message>
    <message>
      <source>{name} is outside this module. Let the module depend on it.</source>
      <translation>{name} 在本模块之外。请让该模块依赖它。</translation>
    </message>
    <message>
      <source>{name} is reached by a link that leads out of the project. Replace the link with a copy.</source>
      <translation>{name} 是通过指向项目之外的链接访问的。请用副本替换该链接。</translation>
    </message>
    <message>
      <source>{name} is replaced</source>
      <translation>{name} 会被替换</translation>
    </message>
    <message>
      <source>{name} is required and contains its own type. Make it optional.</source>
      <translation>{name} 是必填属性，且包含其自身的类型。请将其改为可选。</translation>
    </message>
    <message>
      <source>{name} is required here too. An override can change it, but cannot supply it.</source>
      <translation>此处也必须设置 {name}。覆盖文件可以修改它，但不能代为提供。</translation>
    </message>
    <message>
      <source>{name} is required.</source>
      <translation>{name} 为必填项。</translation>
    </message>
    <message>
      <source>{name} is sensitive, so it is not copied.</source>
      <translation>{name} 是敏感值，因此未复制。</translation>
    </message>
    <message>
      <source>{name} is set by the cloud, and cannot be given.</source>
      <translation>{name} 由云端生成，不能设置。</translation>
    </message>
    <message>
      <source>{name} is set twice. Remove one of them.</source>
      <translation>{name} 设置了两次。请删除其中一个。</translation>
    </message>
    <message>
      <source>{name} is still declared. Remove that block, or this one.</source>
      <translation>{name} 的声明仍然存在。请删除该声明或此块。</translation>
    </message>
    <message>
      <source>{name} is still used by {users}.</source>
      <translation>{name} 仍被 {users} 使用。</translation>
    </message>
    <message>
      <source>{name} is the ID of an existing resource, but this requirement names {other}. Remove one.</source>
      <translation>{name} 是已有资源的 ID，但此依赖项指向 {other}。请删除其中一个。</translation>
    </message>
    <message>
      <source>{name} is unset, and its alternative has a value. Remove it.</source>
      <translation>{name} 未设置，而与它互斥的属性已有值。请删除它。</translation>
    </message>
    <message>
      <source>{name} is usually required.</source>
      <translation>{name} 通常为必填项。</translation>
    </message>
    <message>
      <source>{name} is written in several places. Do this in the text.</source>
      <translation>{name} 分写在多处。请在文本中操作。</translation>
    </message>
    <message>
      <source>{name} is {value}, but must be at most {other}, which is {limit}.</source>
      <translation>{name} 为 {value}，但不能大于 {other}（{limit}）。</translation>
    </message>
    <message>
      <source>{name} is {value}, but must be less than {other}, which is {limit}.</source>
      <translation>{name} 为 {value}，但必须小于 {other}（{limit}）。</translation>
    </message>
    <message>
      <source>{name} is {value}, but must be within {other}, which is {limit}.</source>
      <translation>{name} 为 {value}，但必须在 {other}（{limit}）范围内。</translation>
    </message>
    <message>
      <source>{name} is {value}, but must be {allowed} when {other} is {limit}.</source>
      <translation>{name} 为 {value}，但当 {other} 为 {limit} 时必须为 {allowed}。</translation>
    </message>
    <message>
      <source>{name} is {value}, but {other} is {limit}. They must be the same.</source>
      <translation>{name} 为 {value}，而 {other} 为 {limit}。两者必须相同。</translation>
    </message>
    <message>
      <source>{name} may be several servers, which one address cannot serve. Use a load balancer.</source>
      <translation>{name} 可能是多台服务器，一个地址无法供它们共用。请使用负载均衡器。</translation>
    </message>
    <message>
      <source>{name} may lose {what}: {why}.</source>
      <translation>{name} 可能丢失{what}：{why}。</translation>
    </message>
    <message>
      <source>{name} may not be created</source>
      <translation>{name} 可能不会创建</translation>
    </message>
    <message>
      <source>{name} may not have the default rules</source>
      <translation>{name} 可能没有默认规则</translation>
    </message>
    <message>
      <source>{name} may still be deployed, and would block the move. Save and apply its removal first.</source>
      <translation>{name} 可能仍处于部署状态，会阻止此次移动。请先保存并应用对它的删除。</translation>
    </message>
    <message>
      <source>{name} must be a list.</source>
      <translation>{name} 必须是列表。</translation>
    </message>
    <message>
      <source>{name} must be a list. Fix it in the text first.</source>
      <translation>{name} 必须是列表。请先在文本中修复。</translation>
    </message>
    <message>
      <source>{name} must be a map of keys and values.</source>
      <translation>{name} 必须是由键值对组成的字典。</translation>
    </message>
    <message>
      <source>{name} must be a map. Fix it in the text first.</source>
      <translation>{name} 必须是字典。请先在文本中修复。</translation>
    </message>
    <message>
      <source>{name} must be a property that links to {type}.</source>
      <translation>{name} 必须是关联到 {type} 的属性。</translation>
    </message>
    <message>
      <source>{name} must be a string.</source>
      <translation>{name} 必须是字符串。</translation>
    </message>
    <message>
      <source>{name} must be an address such as huaweicloud_vpc.main, with no quotes and no attribute.</source>
      <translation>{name} 必须是 huaweicloud_vpc.main 这样的地址，不带引号和属性。</translation>
    </message>
    <message>
      <source>{name} must be exactly one hour after {other}.</source>
      <translation>{name} 必须恰好比 {other} 晚一小时。</translation>
    </message>
    <message>
      <source>{name} must be followed by a dot and a name.</source>
      <translation>{name} 后面必须跟一个点和一个名称。</translation>
    </message>
    <message>
      <source>{name} must be of type {type}. Declare input {input} with that type.</source>
      <translation>{name} 必须是 {type} 类型。请将输入参数 {input} 声明为该类型。</translation>
    </message>
    <message>
      <source>{name} must be plain text in double quotes, with no references or functions.</source>
      <translation>{name} 必须是双引号中的纯文本，不能包含引用或函数。</translation>
    </message>
    <message>
      <source>{name} must be the subnet's network ID, not its neutron_subnet_id. Use get_reference.</source>
      <translation>{name} 必须是子网的网络 ID，而不是 neutron_subnet_id。请使用 get_reference。</translation>
    </message>
    <message>
      <source>{name} must be the subnet's neutron_subnet_id, not its network ID. Use get_attribute.</source>
      <translation>{name} 必须是子网的 neutron_subnet_id，而不是网络 ID。请使用 get_attribute。</translation>
    </message>
    <message>
      <source>{name} must be the {correct} of {subnet}, not its {attribute}. They are different IDs.</source>
      <translation>{name} 必须是 {subnet} 的 {correct}，而不是其 {attribute}。两者是不同的 ID。</translation>
    </message>
    <message>
      <source>{name} must be true or false.</source>
      <translation>{name} 必须是 true 或 false。</translation>
    </message>
    <message>
      <source>{name} must be unique, but {other} already uses this value.</source>
      <translation>{name} 必须唯一，但 {other} 已使用此值。</translation>
    </message>
    <message>
      <source>{name} must come from an input. Move it to a password input.</source>
      <translation>{name} 必须由输入参数提供。请改用密码类型的输入参数。</translation>
    </message>
    <message>
      <source>{name} must differ from {other}.</source>
      <translation>{name} 不能与 {other} 相同。</translation>
    </message>
    <message>
      <source>{name} must include {other}. Add it there.</source>
      <translation>{name} 必须包含 {other}。请在其中添加。</translation>
    </message>
    <message>
      <source>{name} must refer to {types}, but {target} is of type {type}. Choose another element.</source>
      <translation>{name} 必须引用 {types}，但 {target} 的类型是 {type}。请选择其他元素。</translation>
    </message>
    <message>
      <source>{name} names something that {other} already holds, and only one can. Remove it from one of them.</source>
      <translation>{name} 指定的对象已属于 {other}，而它只能属于一个。请从其中一处删除。</translation>
    </message>
    <message>
      <source>{name} needs a type, such as {prefix}.VPC.VPC.</source>
      <translation>{name} 缺少类型，例如 {prefix}.VPC.VPC。</translation>
    </message>
    <message>
      <source>{name} now matches every protocol and port.</source>
      <translation>{name} 现在匹配所有协议和端口。</translation>
    </message>
    <message>
      <source>{name} of {element}</source>
      <translation>{element} 的 {name}</translation>
    </message>
    <message>
      <source>{name} opens no connections. Start the arrow at the client.</source>
      <translation>{name} 不会主动发起连接。请从客户端开始画箭头。</translation>
    </message>
    <message>
      <source>{name} reaches the internet through NAT now.</source>
      <translation>{name} 现在通过 NAT 访问互联网。</translation>
    </message>
    <message>
      <source>{name} refers to {target}, but may be created before it. Add a requirement on {target}.</source>
      <translation>{name} 引用了 {target}，但可能先于该元素创建。请添加指向 {target} 的依赖项。</translation>
    </message>
    <message>
      <source>{name} should stay private. Reach it through a server.</source>
      <translation>{name} 不应暴露在公网。请通过服务器访问它。</translation>
    </message>
    <message>
      <source>{name} takes a key in brackets if, and only if, its block has for_each.</source>
      <translation>当且仅当 {name} 的块带有 for_each 时，才需在方括号中指定键。</translation>
    </message>
    <message>
      <source>{name} takes a literal name, not a function call.</source>
      <translation>{name} 的名称参数必须是字面值，不能是函数调用。</translation>
    </message>
    <message>
      <source>{name} takes a whitelist instead of a group. That now has {source}.</source>
      <translation>{name} 使用白名单而不是安全组。已把 {source} 加入白名单。</translation>
    </message>
    <message>
      <source>{name} takes at most {count} conditions. Nest the others.</source>
      <translation>{name} 最多支持 {count} 个条件。请嵌套其余条件。</translation>
    </message>
    <message>
      <source>{name} uses the whole module, so this output's uses cannot be told. Rename it in the text.</source>
      <translation>{name} 使用了整个模块，无法确定该输出的所有引用。请在文本中重命名。</translation>
    </message>
    <message>
      <source>{name} was changed outside RFS.</source>
      <translation>{name} 已在 RFS 之外被更改。</translation>
    </message>
    <message>
      <source>{name} was changed outside RFS: {names}.</source>
      <translation>{name} 已在 RFS 之外被更改：{names}。</translation>
    </message>
    <message>
      <source>{name} was deleted outside RFS.</source>
      <translation>{name} 已在 RFS 之外被删除。</translation>
    </message>
    <message>
      <source>{name} was removed, because it cannot be set together with {port}.</source>
      <translation>已移除 {name}，因为它不能与 {port} 同时设置。</translation>
    </message>
    <message>
      <source>{name} would lie outside that folder. Copy the files in your file manager instead.</source>
      <translation>{name} 将位于该文件夹之外。请改用文件管理器复制这些文件。</translation>
    </message>
    <message>
      <source>{name} would lose {what}: {why}.</source>
      <translation>{name} 将丢失{what}：{why}。</translation>
    </message>
    <message>
      <source>{old} cannot be moved to {new}, because both versions use one of these addresses. It would be deleted, or changed into another resource. Use a name that neither version has, or deploy the change in two steps.</source>
      <translation>无法将 {old} 移动到 {new}，因为两个版本都使用了其中一个地址。它将被删除，或被改成另一个资源。请使用两个版本都没有的名称，或分两步部署此变更。</translation>
    </message>
    <message>
      <source>{old} cannot be renamed to {new}, which has another type.</source>
      <translation>{old} 不能重命名为 {new}，两者类型不同。</translation>
    </message>
    <message>
      <source>{old} is taken to be renamed to {new}.</source>
      <translation>{old} 被视为已重命名为 {new}。</translation>
    </message>
    <message>
      <source>{place} can be used by only one instance. With more, the deployment fails.</source>
      <translation>{place} 只能用于一个实例。实例多于一个时，部署会失败。</translation>
    </message>
    <message>
      <source>{place} is a duplicate key. Only its last value is exported.</source>
      <translation>键 {place} 重复，仅导出最后一个值。</translation>
    </message>
    <message>
      <source>{place} is not exported. Set the variable {variable} instead.</source>
      <translation>{place} 未导出。请改为设置变量 {variable}。</translation>
    </message>
    <message>
      <source>{place} is not known until you deploy.</source>
      <translation>{place} 在部署前无法确定。</translation>
    </message>
    <message>
      <source>{place} is {value}, which the provider's documentation no longer lists. The cloud may reject it.</source>
      <translation>{place} 为 {value}，Provider 的文档已不再列出该值，云服务可能会拒绝。</translation>
    </message>
    <message>
      <source>{ports} from {source} to {target}</source>
      <translation>从 {source} 到 {target} 的 {ports}</translation>
    </message>
    <message>
      <source>{ports} in the security group {name}</source>
      <translation>安全组 {name} 中的 {ports}</translation>
    </message>
    <message>
      <source>{ports} to {range}</source>
      <translation>{ports}，目标 {range}</translation>
    </message>
    <message>
      <source>{ports}, except {ranges}</source>
      <translation>{ports}，{ranges} 除外</translation>
    </message>
    <message>
      <source>{port} cannot be set together with {other}. Change that in the form first.</source>
      <translation>{port} 不能与 {other} 同时设置。请先在表单中修改。</translation>
    </message>
    <message>
      <source>{port} takes {types}, and {name} is not one.</source>
      <translation>{port} 只能关联到 {types}，{name} 的类型不匹配。</translation>
    </message>
    <message>
      <source>{price}, prepaid</source>
      <translation>{price}，包年/包月</translation>
    </message>
    <message>
      <source>{protocol}, unknown port</source>
      <translation>{protocol}，端口未知</translation>
    </message>
    <message>
      <source>{rule} denies it if its security group is read first</source>
      <translation>如果先匹配 {rule} 所在的安全组，该规则会拒绝此流量</translation>
    </message>
    <message>
      <source>{size} GB disk</source>
      <translation>{size} GB 磁盘</translation>
    </message>
    <message>
      <source>{source} is already linked to {target} in this way.</source>
      <translation>{source} 与 {target} 之间已存在此关联。</translation>
    </message>
    <message>
      <source>{source} may reach {target} on {traffic}.</source>
      <translation>已允许 {source} 通过 {traffic} 访问 {target}。</translation>
    </message>
    <message>
      <source>{subnet} is created only if {condition}. Give {name} that condition first.</source>
      <translation>{subnet} 仅在 {condition} 成立时创建。请先为 {name} 设置该条件。</translation>
    </message>
    <message>
      <source>{summary}.</source>
      <translation>{summary}。</translation>
    </message>
    <message>
      <source>{summary}. Losses: {count}, listed at the top.</source>
      <translation>{summary}。损失 {count} 项，已列在最前面。</translation>
    </message>
    <message>
      <source>{symbol} is expected here.</source>
      <translation>此处应有 {symbol}。</translation>
    </message>
    <message>
      <source>{target} already depends on {source}, so this would create a cycle.</source>
      <translation>{target} 已依赖 {source}，此操作会形成循环依赖。</translation>
    </message>
    <message>
      <source>{target} has no attribute {name}.</source>
      <translation>{target} 没有属性 {name}。</translation>
    </message>
    <message>
      <source>{target} replaces the value of {name}.</source>
      <translation>{name} 的原值已替换为 {target}。</translation>
    </message>
    <message>
      <source>{target} replaces {old} in {name}.</source>
      <translation>{name} 中的 {old} 已替换为 {target}。</translation>
    </message>
    <message>
      <source>{text} is an expression. Edit it in the form of {name}.</source>
      <translation>{text} 是表达式。请在 {name} 的表单中编辑。</translation>
    </message>
    <message>
      <source>{traffic} from where?</source>
      <translation>{traffic} 来自哪里？</translation>
    </message>
    <message>
      <source>{traffic} from {source}</source>
      <translation>来自 {source} 的 {traffic}</translation>
    </message>
    <message>
      <source>{traffic}, only from the office</source>
      <translation>{traffic}，仅限办公网络</translation>
    </message>
    <message>
      <source>{type} belongs under {section}. Move it there.</source>
      <translation>{type} 应位于 {section} 下。请将其移到该段。</translation>
    </message>
    <message>
      <source>{type} has no output {name}, so the value is empty.</source>
      <translation>{type} 没有输出属性 {name}，因此此值为空。</translation>
    </message>
    <message>
      <source>{value} (first of {count})</source>
      <translation>{value}（共 {count} 个，此为第一个）</translation>
    </message>
    <message>
      <source>{value} (the default)</source>
      <translation>{value}（默认值）</translation>
    </message>
    <message>
      <source>{value} is not known</source>
      <translation>{value} 未知</translation>
    </message>
    <message>
      <source>{what} has a space, a quote or another character that no key has. Copy it again.</source>
      <translation>{what}中含有空格、引号或密钥中不会出现的其他字符。请重新复制。</translation>
    </message>
  </context>
</TS>
