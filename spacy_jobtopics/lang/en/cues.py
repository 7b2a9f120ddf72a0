"""Phrases that say how to read the names near them."""

NEUTRAL = """{who|that|and|candidate} is {committed|dedicated} to; {high|some|large|certain} degree;
    degree of; 360 degree; not only; no {less|more|later} than; {salary|pay|bonus|benefits|commission}
    plus; preferred {supplier|vendor|provider|partner|method|candidate}; master {data|plan|schedule};
    scrum master; {as|if|when|where} {required|needed|necessary}; required to; essential {functions
    |services|part}; {competitive|take|taking} advantage; we are {pleased|excited|delighted}; graduate
    {students|programme|scheme}; {features and|product|potential|managing employee} benefits; benefits {of
    |to}; {like|pleased|keen|able|ability} to receive; {will|ll} get involved; workers compensation; equal
    opportunities {policy|legislation}; to equal opportunities"""
KNOWS = """{experience|experienced|expertise|background|proficiency|proficient|skilled|fluent|fluency
    |competent|competence|competency|skills|expert|versed} {in|with|of|using|at|on}; experience;
    {knowledge|understanding|command|use|grasp|mastery} of; {familiar|familiarity|comfortable} with;
    exposure to; knowledge; track record {of|in}; {capable|capacity} {of|for}; {speak|speaks|speaking}"""
DESCRIBES = """{ability|able} to; excellent; strong; good; great; exceptional; outstanding; effective;
    superb; superior; solid; proven; advanced; basic; intermediate; fluent; native; highly; very;
    extremely; well; {must|to|should|will} be; be; you are; you re; {who|that} {is|are}; {demonstrate
    |demonstrated|demonstrates|show|shows|display|possess}; high {level|degree} of; sense of; written;
    spoken"""
USES = "in; with; using; such as; including; like; e.g.; eg; via"
FOLLOWS = """skills; ability; experience; knowledge; proficiency; expertise; individual; person;
    candidate; professional; attitude; approach; mindset; manner; nature; personality; self starter; team
    player; required; essential; developer; programming; development; framework; language; scripting;
    certification; certified; speaker; speaking; user"""
_DEGREES = """degree; bachelor; masters; master {of|in}; doctorate; PhD; Ph.D; BSc; B.Sc; MSc; M.Sc; BA;
    B.A; BS; B.S; BEng; MEng; B.Tech; BTech; diploma; graduate; graduated; HND; HNC"""
STUDY = f"""{_DEGREES}; {{MS|M.S|MA|M.A|major|majors|majoring|associates}} in; studying; studies in; field
    of study; degree of {{science|arts|engineering}}; educational {{background|qualification}}"""
TRAINING = "{endorsement|qualification|qualified|education|educated|NVQ|coursework} in; academic background"
STUDY_AFTER = f"""{_DEGREES}; major; or {{related|similar|relevant|equivalent|other related|closely
    related}} {{field|discipline|subject|area|degree}}; related {{field|discipline|degree|subject}};
    qualification"""
OTHERS = """{department|ministry|director|head|VP|president|office|board|school|institute|college
    |university} {of|for}; {report|reports|reporting} {directly|} to"""
OTHERS_AFTER = """team; department; dept; director; manager; division; company; firm; agency; staff;
    colleagues; officer; committee; board; provider; group; unit; directorate; personnel; leader; startup"""
GROUP = """team; company; environment; culture; department; organisation; service; trust; practice;
    atmosphere; business; startup; agency; workplace; employer; hospital; school; community; industry;
    market; setting; unit; ward; group; role; position; opportunity; schedule; package; workforce; place;
    platform; product; firm"""
LEVEL = """highschool diploma; school diploma; baccalaureate; BTEC; QCF; high school {diploma|graduate
    |education|degree|}; secondary {school|education}; GED; GCSE; A level; NVQ; {college|university
    |associate|honours|first|advanced|higher|year|relevant} degree; degree level; level; college;
    university; education; educated; qualification; {of|in} science in; of arts in; equivalent"""
NEGATES = """no {experience|knowledge|background} {in|of|with|}; no need {for|to|of}; without {experience
    |knowledge}; {do not|don t|do n t|dont|will not|won t|wo n t|does not|doesn t|does n t} {need|require
    |have to|involve|include}; {not|never} {required|expected|necessary|need} to; need not; no requirement
    {for|to}; not {required|needed}"""
NEGATES_AFTER = """{not|isn t|n t|aren t|never} {required|needed|necessary|expected|requirement
    |prerequisite}; N/A; not applicable; unnecessary"""
WITHOUT = "no; none; without; not; non; never"
_EITHER = """preferred; desirable; desired; preferably; ideally; nice to have; good to have; optional;
    bonus points"""
PREFERS = f"""{_EITHER}; {{prefer|preference}}; even better; extra {{credit|points}}; pluses; bonus {{if
    |skills}}; {{advantage|plus|great|helpful|beneficial|advantageous|desirable|nice}} {{if you|to have}};
    nice to haves"""
PREFERS_AFTER = f"""{_EITHER}; {{a|an}} {{big|huge|strong|definite|distinct|added|major|real|}}
    {{plus|advantage|asset|bonus}}; {{is|are|be}} {{a|of}} benefit; advantageous; beneficial; helpful;
    preferable; {{be|is|are}} {{useful|ideal|nice|welcome|appreciated|valued}}; {{not|n t}}
    {{essential|mandatory|must}}; {{but|though|although}} not {{required|necessary|essential|mandatory}}"""
OFFERS = """we provide {training|full training|you}; we {offer|can offer|also offer|will offer|are
    offering|will provide|ll provide|will train|will teach|ll teach}; {what|all} we {offer|provide|give};
    {company|employer|position|role} offers; on offer; in return; benefits; perks; {you will|you ll|to|will}
    {receive|be offered|be given|be provided|be trained|be taught|benefit from} {training|}; {you will|you
    ll} {get|learn|gain}; {opportunity|chance} to {learn|gain|study|obtain|train}; {paid|free|funded}
    {training|courses|classes|lessons}; in it for you; why {join|work for|work with|choose} us; why us; why
    you {will|ll} love; what you get; we {ll|will} {give|support} you; total rewards; benefits of
    {joining|working for|working with|working at}; compensation; competitive {salary|pay}; training {will
    be|is} {provided|given|offered} {in|on}"""
OFFERS_AFTER = """{are|is} available to {staff|employees}; {programs|opportunities|courses} {are|}
    available; and development opportunities; of everything we do; {training|will be|is|are} {provided
    |offered}; training {will be|is} {provided|given|available}; provided by us"""
EMPLOYER = """about; specialties include; mission statement; about {us|the company|the trust|the
    organisation|the employer|our company}; who we are; company {overview|description|profile|background};
    {we are|we re|is} {a|an|the|one of the} {leading|global|fast growing|growing|rapidly
    growing|leader|world|largest|premier|innovative|established|award
    winning|international|provider|company|startup|family}; we {are|re} {a|an|the};
    {a|the|market|world|global|industry} leader in; leading provider of; we
    {specialise|provide|help|build|make|deliver|develop|create|believe|serve|pride}; {company|firm|agency}
    {specialising|specialised|that provides}; {specialises|specialised} in; our
    {mission|vision|company|clients include|services include|products|customers|client is}; founded in;
    established in; headquartered; our {story|history|values|core values}; without regard to; equal
    opportunity; we are committed to"""
SELF = """our; {team|company|culture} that values; is {committed|dedicated|proud} to; has been {serving
    |providing|helping|delivering}; has grown; prides itself; we; our {team|teams|platform|product
    |business|trust|staff|people|culture|values|goal|aim|focus|work|services|hospital|school|clients
    |employees|technology|solutions|organisation} {is|are|has|have|provide|offer|help|deliver|enable
    |include|allow}; the trust {is|has|provides}"""
REQUIRES = """required; requirements; requires; essential; must; mandatory; responsibilities; duties;
    qualifications; responsible for; minimum; person specification"""
REQUIRES_AFTER = "required; essential; mandatory; must"
SEEKS = """about {this|the} {role|job|position|opportunity|post|work}; what you {will|ll} do; {the|our}
    ideal; your {role|profile|tasks|skills|background|day}; who you are; the person; GCSE;
    {looking|searching} {for|to}; {seek|seeks|seeking}; hiring; recruiting; we
    {need|want|expect|welcome|value|would like|would love|d love|ask|invite|love}; you
    {have|need|bring|should|are}; {you will|you ll} {need|have|be}; candidate; applicant; post holder;
    postholder; in need of; about {you|the role|the job}; we {re|are} after; wants to meet; what it takes; a
    day in the life; job {description|summary|purpose}; {the|this} {role|position}
    {involves|includes|will}"""
ADDRESSES = "you; {the|this} {role|position|job|post}; opportunity; vacancy; opening; join; will"
TURNS = "but; however; although; though; while"
OPENING = "our; about"
