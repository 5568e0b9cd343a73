service: {name: Data Ingestion Service, name_zh: 数据接入服务, category: analytics}

elements:
  DIS.Stream:
    name: Data stream
    name_zh: 数据接入通道
    about: A Data Ingestion Service stream that collects and carries real-time data.
    about_zh: 数据接入服务的通道，用于采集和传输实时数据。
    icon: waves-arrow-right
    keywords: ingestion real-time queue 数据流
    stem: stream
    subtitle: ['×{instances>1}', '{streamType}']
    properties:
      streamName:
        type: string
        required: true
        constraints: {max_length: 64, regex: '^[a-zA-Z0-9_-]+$'}
        about: Stream name.
        about_zh: 通道名称。
      streamType:
        type: string
        default: COMMON
        constraints: {valid_values: [COMMON, ADVANCED]}
        about: Ordinary or advanced tier.
        about_zh: 普通通道或高级通道。
      instances:
        type: integer
        required: true
        default: 1
        about: Instance count.
        about_zh: 实例数量。
      resourceSpecCode:
        type: string
        constraints: {valid_values: [dis.general.partition, dis.advanced.partition]}
        about: Code of the resource specification.
        about_zh: 资源规格编码。
      dataType:
        type: string
        default: BLOB
        constraints: {valid_values: [BLOB, JSON, CSV, FILE]}
        about: Format of the incoming data.
        about_zh: 源数据的格式。
      dataSchema:
        type: string
        default: ''
        multiline: true
        about: Structure of the incoming records.
        about_zh: 源数据记录的结构。
        note: Must be a valid Avro schema.
        note_zh: 须为有效的Avro Schema。
      dataDuration:
        type: integer
        default: 24
        constraints: {valid_values: [24, 48, 72, 96, 120, 144, 168]}
        about: Hours for which records are kept, in whole days from one to seven.
        about_zh: 记录保留的小时数，须为1到7的整天数。
