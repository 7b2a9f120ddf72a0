"""The terms of a job in British and American English. `xx/facts.py` explains each list."""

ENDINGS = r"'?s'?"
ABBREVIATIONS = "min max approx exp yr yrs hr hrs ph sc ed eg ie incl sr jr dr st vs rs"
_COUNTING = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
NUMBERS = {word: number for number, word in enumerate(_COUNTING.split(), 1)} | {"a": 1, "eighteen": 18}

_DEGREE = r"(_(level_)?degree@)"
EDUCATION = {
    "": r"""degrees?_of (scrum|web|quiz|task|post)_?master@
        master@_(data|plan|planning|schedule|teacher|the|of_(your|the)) ms_(office|word|excel|sql|project|
        access|outlook|windows|dynamics|teams|visio|power[a-z]*|exchange|server|suite|crm) post_?doctoral
        (post_?graduate|clinical|specialist|pg);?>diploma
        degree_(days?|view|feedback|appraisal|angle|programs?|programmes?|apprenticeships?)""",
    "none": r"""no_(formal_|specific_|minimum_)?(education|qualifications?|degree|diploma)(_(is|
        are))?_(required|needed|necessary|requirements?) less_than_high_school
        degree_(is_)?not_(required|needed|necessary)""",
    "secondary": r"""high_?school_?(/_?)?(diploma|degree|graduate|graduation|education|equivalen[a-z]+|
        certificate|completion|or_(equivalent|ged|higher))@ ged g\.e\.d hsd
        (hs|h\.s\.?)_(diploma|degree|graduate) gcse@ (a|o)>levels
        secondary_(school_)?(education|diploma|certificate)(?!_(teach|setting)) (completion_of|completed|
        graduation_from|graduated_from|graduate_of)_(an?_)?(accredited_)?(high|secondary)_school
        leaving_cert(ificate)? (grade|grad)_1[02]_(complete|completed|or_above|and_above) th_(grade_)?complete
        some_college completion_of_(the_)?(twelfth|12th)_grade""",
    "secondary context": r"high_?school(?!_(?!or|and|required|level|is|as)[a-z]) (?<!\d)a>level(?!_(\d|of))",
    "secondary field": "secondary",
    "vocational": rf"""associate@{_DEGREE} associate@_of_(applied_)?(science|arts)
        associate@(?=_?(/|or)_?bachelor) associate's nvq@ hnd hnc btec qcf svq city_(and|&)_guilds tvet
        (two|2)_year(_college)?>degree foundation_degree
        (vocational|technical|trade)_(school|diploma|degree(?=_or)|certificate|college)
        vocational_qualification (college|advanced|national|technical)_diploma
        level_[2-5]_(diploma|qualification|certificate|award) diploma(?=_(in|level|holder))
        (aa|aas)_degree associate(?=_\(required) certificate_of_higher_education
        level_[2-5]_(in_)?(childcare|early_years|health_(and|&)_social_care)""",
    "vocational context": "diploma",
    "vocational field": "associate vocational",
    "bachelor": rf"""bachelor@{_DEGREE}? baccalaureate(?<!international\x20baccalaureate) b\.?sc b\.[as]
        b\.?eng b\.?tech b\.ed bsn bba bfa bsw llb
        (undergraduate|university|college|first|honours|honors|academic|relevant|related|recognised)_degree@
        degree_(level|educated|qualified|holder) (college|university)_(graduate|education)
        educated_to_(a_)?degree degree@_(in|from)
        degree(?=_(or_equivalent|required|is_required|preferred|or_higher|or_above|qualification))
        four_year_(college_)?degree year_(college_|university_)?degree
        graduat(e|ion)_(of|from)_an?_(accredited_)?((four|4)_year_)?(accredited_)?(college|university)
        tertiary_(qualification|degree|education)@""",
    "bachelor implied": "degree",
    "bachelor capitals context": "ba bs bed",
    "bachelor capitals": r"(ba|bs)(?=_?(/|or|,)_?[bm]\.?[as]|_in\x20) (ba|bs|bed)_degree@",
    "master": rf"""master@{_DEGREE} master's masters master_in
        master_of_(science|arts|business|education|public|social|engineering|fine|laws?) m\.?sc mba m\.?eng
        m\.ed msn msw(?!\d) mph(?=_(or|degree|in|required)) m\.[as](?=\.?_(in|or|degree))
        (graduate|post_?graduate|advanced|second){_DEGREE}""",
    "master capitals context": "ms ma",
    "master capitals": r"(ms|ma)(?=_?(/|or|,)_?(ph|[bm]\.?[as]\b)|_in\x20) (ms|ma)_degree@",
    "master field": "master post_?graduate",
    "doctorate": rf"""ph\.?_?d@ doctorate{_DEGREE}? doctoral{_DEGREE} dphil ed\.d pharm\.?d psy\.?d
        juris_doctor(ate)? j\.?d(?=\.?_(from|degree))""",
}
_NEEDED = r"(required|necessary|needed|essential|a_must|a_requirement|mandatory)"
_PRIOR = r"((prior|previous|work|formal|professional|direct|commercial|[a-z]+)_){0,2}"
_OPTIONAL = rf"(_is)?(_(preferred|desirable|helpful|beneficial|a_plus),?_but(_is)?)?_(not|isn't)_{_NEEDED}"
EXPERIENCE = {
    "year": "years? yrs?",
    "month": "months? mos",
    "0": rf"""no_{_PRIOR}experience(_(is|at_all))?_{_NEEDED} no_experience(?=_?([?!.\n]|$))
        experience(?<![a-z]\x20experience){_OPTIONAL}
        (previous|prior|work|although|but|and|as|while|whilst)>experience{_OPTIONAL}
        experience(_required)?:(none|not_required|no(?=_?[.\n]))
        (do_not|don't|dont|won't)_(need|require)_(to_have_)?(any_)?{_PRIOR}experience
        with_or>without_{_PRIOR}experience no_need_for_{_PRIOR}experience""",
    "0 field": "no_experience no_requirements none",
}
_DAYS = r"days?(_(a|per|each|/)_?week|/week)?"
_OFFICE = r"((the|our)_([a-z]{1,15}_){0,2})?office"
_WORKING = r"(work|working|be|fully|located|is_based|be_based)(_full_?time)?"
WORKPLACE = {
    "": r"""(interviews?|apply|applications?|submit|meetings?|training|events?|phone|email|telephone|
        customers|clients|support);{0,5}(_(in|on))?>(person|remotely|onsite|site) (free|an|subsidi[sz]ed|
        parking|gym|nursery|childcare|facilities|canteen)(_available)?(_on)?>(onsite|site)(?!_(role|position|
        job)) hybrid_(cloud|apps?|mobile|vehicles?|electric|theatre|it|infrastructure) remote_(sensing|
        control|monitoring|and_rural|areas?|locations|sites?|teams?|workers|employees|access|support|
        desktop|data|interviews?) flexible>(remote|work_from_home)
        (online|classroom|face_to_face|traditional|offsite),?(_(or|and))?>hybrid
        hybrid,?_((and|or|and/or)_)?(online|courses?|class(es)?|formats?|face_to_face)
        (instruction|classes|courses)_may_be>hybrid office_based_(procedures|surgery|activities)
        (onsite|on_site)_?/_?remote(?=_?\:) on>site_(career|job|hiring)_(fair|event)
        on>site_(and|or)_(distance|off|online|virtual) hybrid_and_remote_(team|employees|staff)""",
    "remote": r"""(fully|completely|entirely|full)_remote remote_first wfh telecommut(e|ing) 100_?%_remote
        (work|working|works)_(100%_)?(remotely|from_(your_(own_)?)?home|from_anywhere|at_home|
        from_(a_)?home_office)
        (position|role|job)_is(_fully|_100%)?>virtual location_?\:?>virtual virtual_(position|role)
        from_the>comfort_of_your(_own)?_home""",
    "remote alone": "remote home_?based",
    "remote title": r"""(virtual|online)(?=;{0,4}_(teacher|tutor|instructor)) virtual(?=_assistant)
        (?<=[(-])virtual (?<=-\x20)virtual(?!_(reality|machine))""",
    "remote field": "telework",
    "hybrid": rf"""our>hybrid_(work|working|model|schedule|policy)
        (work(ing)?_)?(from_home|wfh|remote(ly)?)(_on)?>(mondays|fridays)
        (day|days)(_(a|per|each)_week|/week)?_((in|at|from)_{_OFFICE}|on_?site|remote(ly)?|
        (working_)?from_home|wfh|at_home|(of_)?telework(ing)?) (remote(ly)?|from_home|wfh|in_{_OFFICE}|
        telework(_eligible)?|on_?site):(up_to_|at_least_)?([1-4]|one|two|three|four)(_?(-|to|
        or)_?[1-4])?>{_DAYS} office~(and|rest)_(at|from)_home
        (partially|partly|part|semi)_remote
        (mix|mixture|blend|combination|split)_(of|between)_(home|office|remote)~(home|office|remote)""",
    "hybrid implied": "hybrid_(and|or|/)_(flexible|remote)",
    "hybrid alone": "hybrid",
    "onsite": rf"""{_WORKING}>onsite {_WORKING}_on>site {_WORKING}_in(_the)?>office(?=_full_?time)
        {_WORKING}_in>(office|person) (office|site)_based
        in_(the_)?office_(5|five)>days on_?site_(5|five)>days
        (5|five)_days(_(a|per)_week|/week)?_((in|at|from)_{_OFFICE}|on_?site)
        (work_location|location|work_setting|workplace):in_person not_(a_)?remote(_or_hybrid)?(_(position|
        role|job))? no>remote_(work|working|option)(?!_exp)
        not_eligible_for>(remote|telework) remote_work(ing)?_is_not_(available|offered|an_option|possible)
        work_remotely:no(?=_?([.\n]|$))""",
    "onsite alone": "onsite on>site in>office",
    "onsite implied": "in>person_(position|role|job|work) on>campus_(position|role|job)",
    "onsite field": "person office",
}
_POST = r"(position|role|post|job|opportunity|assignment|basis|vacancy|employment|appointment|contract)s?"
_TYPE = r"(job|employment|position|contract)_types?:((full|part)_?time,_){0,2}"
_TERM = r"(months?|years?|weeks?)"
CONTRACT = {
    "": r"""permanent_(residen[a-z]+|solutions?|records?|staff|members?|employees) bank_holidays?
        apprenticeship_(programme|levy|scheme)_[a-z]+ (supervis[a-z]+|mentor[a-z]*|manag[a-z]+|train[a-z]*|
        including|or|through)(_of)?>(interns|internships?|apprentices)
        temporary_(staff|workers|staffing|accommodation|housing|works)""",
    "permanent": rf"""substantive_{_POST} direct_hire open_ended_contract indefinite_(contract|term)
        tenure_track""",
    "permanent alone": "permanent perm substantive",
    "permanent field": "regular",
    "temporary": rf"""fixed_?term ftc locum (maternity|paternity|parental)_(leave_)?cover
        (temp|contract)_to_(perm|hire|permanent) (month|months|year|week|weeks)\+?_(initial_|rolling_|
        temporary_)?(contract|secondment|assignment)(?!_(manage|experience|negot))
        bank_(contract|shifts|position|post|basis)
        contract_(position|role|opportunity|job|assignment|length|duration|basis)
        {_TYPE}contract (terms?|type)_of_employment:contract short_term_contract
        limited_term w_?2>contract type_?\:_?contract zero_hours?_contract""",
    "temporary alone": "temporary temp seasonal",
    "temporary title": r"""bank(?=_(staff|nurse|registered|health|support|care|admin|[a-z]+_(nurse|assistant|
        worker))) interim secondment contract(?=_?([)\n,-]|$))
        bank(?<=^bank)(?!_(teller|manager|office|clerk|branch|of))""",
    "temporary implied": rf"""(duration|length)(_of_(the_)?(contract|assignment))?:#(_?(-|
        to)_?#)?_?\+?_?{_TERM} secondment_(opportunity|for)""",
    "temporary field": "contract casual per_diem",
    "internship": rf"""(paid|unpaid|summer|this|the|your|month|week|time)>internship
        internship_(program|programme|position|opportunity|role|is|will)
        (this|an)>apprenticeship(?!_(scheme|levy|in|or))
        {_TYPE}(internship|apprenticeship)
        (seeking|for|hiring|as)_an?;{{0,3}}>intern""",
    "internship title": "interns? internships? apprentices? apprenticeships? placement_(student|year)",
    "freelance": rf"""independent_(contractor|contract)(?!s) self_employed_{_POST}
        (freelance|contractor)_{_POST} (as|seeking|for|hiring)_an?>(freelancer?|self_employed)
        (outside|inside)_ir35 corp_to_corp 1099(?![\d.,]\d|_(forms?|filings?|processing|reporting|and|s\b))
        {_TYPE}(freelance|contractor)""",
    "freelance alone": "freelance self_employed",
    "freelance title": "freelancer? self_employed",
    "freelance field": "contractor",
}
HOURS = {
    "full": r"full_?time(_or_part_?time:full_?time)?",
    "part": r"part_?time half_time full_?time_or_part_?time:part_?time",
    "either": r"""(full|part)_?(time_?)?(or|and|/|&|and/or|,)_?(full|part)_?time (ft|pt)_?(/|or)_?(ft|pt)
        part_?time;{0,3}_(will|would|may|can)_(also_)?be_considered consider(ed)?_(for_)?part_?time""",
    "full field": "f(?=$) ft full",
    "part field": "p(?=$) pt part",
    "weekly field": "hours hrs",
    "full title capitals": "ft f/t",
    "part title capitals": "p/t",
    "weekly implied": r"""(hours?|hrs?|h)\.?_?((per|a|each|every|/|p/)_?)(week|wk|w)
        (37\.5|37|39|40)_?(hours|hrs)(?!_(of|per_(year|month)|annual|paid|training|vacation|pto))
        hours:((no_(less|more)_than|up_to)_)?#(_?(-|to)_?#)?_(per|a)_week hours(?=_over_(#|[a-z]+)_days)
        (hours?|hrs?)_(weekly|pw|work_?week|working_week|week) hpw
        (hours_?\:|hours_per_week:|weekly_hours:|hours_of_work:)_?[1-4]\d([.]\d\d?)?(?![\d:]|_?(am|pm|-))""",
    "weekly title implied": "hours hrs",
    "fraction implied": r"wte fte fte:[01]\.\d\d?",
}
MONEY = {
    "near": r"""salary salaries pay wages? compensation remuneration rate stipend usd gbp eur euros? dollars
        pounds cad aud nzd inr rs birr etb annum"""
}
SECTIONS = {
    "required": r"""(requirements?|qualifications?|education|experience|essentials?|skills);{0,3}
        (required|minimum|basic|essential|job|key|position);{0,3} must_haves? about_you who_you_are
        desired_skills_(and|&)_experience
        person_specification what_(you|we)('ll|'re|_will|_are)?_(need|bring|have|looking_for);{0,3}
        you_(have|will_have|bring|must_have) your_(profile|skills)""",
    "required opening": r"job_requirements? (minimum|required|basic)_(qualifications|requirements)",
    "preferred": r"""(preferred|desired|desirable|bonus(?=_(points|skills|qual|if)))(_(qualifications?|skills|
        experience|requirements|criteria|education|points|and|&|knowledge|if_you_have)){0,4}
        (nice|good)_to_haves? pluses (it's|it_would_be)_(a_plus|great|nice)_if;{0,3}""",
    "preferred opening": "preferred_qualifications nice_to_haves? bonus_points",
    "offer": r"benefits perks (what_)we_offer we_offer compensation(_(and|&)_benefits)? what's_in_it_for_you",
    "other": r"""(key_|main_|job_)(responsibilities|duties) responsibilities duties about_(us|the_[a-z]+)
        who_we_are what_you('ll|_will)_(do|be_doing) how_to_apply (job_)description description""",
}
PLACES = {
    "": "new_south_wales new_england",
    "USD": r"""united_states usa u\.s alabama alaska arizona arkansas california colorado connecticut delaware
        florida hawaii idaho illinois indiana iowa kansas kentucky louisiana maine maryland massachusetts
        michigan minnesota mississippi missouri montana nebraska nevada new_(hampshire|jersey|mexico|york)
        (north|south)_(carolina|dakota) ohio oklahoma oregon pennsylvania rhode_island tennessee texas utah
        vermont virginia washington wisconsin wyoming nyc chicago boston seattle houston dallas austin atlanta
        denver miami philadelphia phoenix los_angeles san_(francisco|diego|antonio) las_vegas e_verify flsa
        eeo ged hipaa osha veteran_status protected_veterans? medicaid 401_?\(?k 403_?\(?b
        georgia sacramento san_jose portland detroit minneapolis nashville charlotte orlando tampa baltimore
        pittsburgh cleveland cincinnati indianapolis milwaukee raleigh brooklyn manhattan salt_lake_city
        w(?=-?2\b) cdl fmla hsa national_origin affirmative_action americans_with_disabilities
        federal,_state""",
    "USD capitals": "(remote|the|in)>us us_(citizens?|citizenship|based?|residents?|only)",
    "GBP": """united_kingdom uk england scotland wales london manchester birmingham leeds glasgow bristol nhs
        dbs liverpool sheffield nottingham edinburgh cardiff belfast yorkshire midlands surrey essex berkshire
        bank_holidays""",
    "CAD": """canada canadian toronto vancouver montreal ontario alberta british_columbia calgary ottawa
        quebec""",
    "AUD": "australia australian sydney melbourne brisbane queensland nsw superannuation",
    "NZD": "new_zealand auckland wellington christchurch",
    "SGD": "singapore",
    "EUR": "ireland dublin germany berlin netherlands amsterdam spain madrid barcelona france greece",
    "INR": "india bangalore bengaluru mumbai delhi hyderabad pune chennai",
    "ETB": "ethiopia addis_ababa",
    "MXN": "mexico",
    "COP": "colombia",
    "ARS": "argentina",
    "CLP": "chile",
    "PEN": "peru",
}
STATE_CODES = {
    "USD": """AL AK AZ AR CA CO CT DE DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM
        NY NC ND OH OK OR PA RI SC SD TN TX UT VT VA WA WV WI WY""",
    "CAD": "ON BC AB QC MB SK NS NB",
}

WISHES_BEFORE = {
    "preferred": r"""(?<![a-z,]\x20)(preferably|ideally)
        (preferably|ideally)(?=_(with|an?|you|have|educated|hold|holding|to|at_least|\d))
        preferred(?=_?(\:|-|qual|educ|exp)) prefer preference_(for|will|given|is)
        desirable(?=_?(\:|-|to|that)) nice_to_have bonus_(if|points)""",
    "required": r"must required(?!_?[,.]) requires? essential",
}
WISHES_AFTER = {
    "preferred": r"""preferred(?!_(in|with)) preferable desirable desired
        an?_([a-z]+_)?(plus|advantage|asset|bonus) advantageous beneficial helpful
        not_(required|essential|necessary) nice_to_have""",
    "required": "required essential a_must mandatory necessary",
    "other": "preferably ideally with(?!_(a_)?(major|focus|concentration|emphasis)) including but",
}
OR = "and/or or"
OR_EQUIVALENT = """or(_(an?|the|equivalent|relevant|related|comparable|work|professional|practical|
    combination|of|education|and|#|years)){0,6}"""
OTHER_DEMANDS = "experience knowledge skills? ability familiarity proficiency years? certifications?"
RANGE_WORDS = "to or and"

AS_WELL = r"(and|plus|with)(_an?)? (?<=\x20)\+"
STUDY_WORDS = r"""degree diploma education educated qualifications? graduate equivalent
    related_(field|discipline) required minimum or_(higher|above) computer_science"""
STUDY_LEADS = r"(education|qualifications?|degree)(_(level|required|requirements?))?"
ITEM_LEADS = r"(requirements?|qualifications?)_?\: (have|hold|possess)(_an?)? an?(?<!\x20a)"
NOT_STUDIED_BEFORE = r"""(towards?|study_for|studying_for|earn|earning|gain|achieve|undertake|
    complete_(?=an?)|leading_to|fund|funded|offers?|offering|reimbursement_for|discounts?_on|in_lieu_of|
    part_of_the);{0,5} (our|their) not_(have|hold);? (post_?graduate|graduate|professional|pg)(?=_diploma)
    360"""
NOT_STUDIED_AFTER = r"""students?(?!_(or|in)) pupils teachers? tutors? courses? classes
    (degree_)?program(me)?s curriculum pathways? modules (level_)?study exams? results funding"""
LEVEL_USES = {
    "offered": """support(ing|ed)?_(for|a|to|with|through) we_(also_)?support opportunit(y|ies)_to funding
        funded fellowship enrol+ pursue sponsor[a-z]* tuition further_(study|your)""",
    "taught": "teach(ing|ers?)? tutor(s|ing)? instructors? students pupils classes",
    "held": """with someone must have hold possess require[a-z]* minimum least qualifications? education need
        completed""",
}

EXPERIENCE_WORDS = "experiences? exp experienced expertise background track_record"
EXPERIENCE_LABELS = r"experience(_(required|level|needed|requirements?|of))?(_?\:)?"
UNIT_LABELS = r"(of_)?([a-z]+_)?experience(_(required|needed))?(?=_?[\n:]):"
OF_EXPERIENCE = r"s?_?((or_more|and_above|minimum|plus|\+)_)?(of_)?([a-z/-]{1,20}_){0,2}(experience|exp|pqe)"
WORKED_AFTER = r"((or_more|minimum)_)?(of|in|as|with|at|on|post|[a-z]+ing|hands|professional|relevant)"
NOT_WORKED_BEFORE = r"""(ages?|aged)(_(of|from|between))?
    (last|past|first|next|previous|every|within|after|under|up_to|than(?<!more\x20than)|for_over)(_the)?
    (contract|duration|term|period|fixed|basis|course|cover|lasting|temporary|probation|commitment|
    commit)(_(of|for|to))?(_a)? (children|students|kids|infants);{0,2}
    (twice|once|times|days?|weeks?|hours|k|per) (licen[sc]e|resid[a-z]+|lived|record);{0,4} \$#"""
NOT_WORKED_AFTER = r"""(on|for)_year of_experience_(for|=|equals)_(every|each) on_average in_advance old olds
    of_age or_older and_older ago (college_|
    university_|bachelor@_|technical_|accredited_)?(degree|college|university|program|programme|course|
    diploma) (fixed|contract|term|warranty|history|period|commitment|probation|background_check|anniversary|
    plan|rotation|apprenticeship|internship|secondment|running|in_a_row)(?!_(manage|exp)) of_(service|
    employment(?!_exp)|hire|college|study|studies|education|operation|history|high_school|university|cct|
    completion|graduation|post_?secondary) in_business"""
AT_LEAST = r"(minimum|min|requires|at_least|atleast|no_less_than|not_less_than|more_than|over)(_of)?"
UNDER = r"(?<!no\x20)(?<!not\x20)less_than"
OR_MORE = "or_more plus and_above or_above full"
AND_A_HALF = "and_a_half"
OVER = "over more_than nearly almost with"
OVERALL = "total overall"
SUBJECTS = {
    "employer": r"""we_have we've we_bring our(?!_(ideal|client|candidate))
        (company|firm|agency|business|team|provider|founders?|leader)(?=_(has|have|with|brings)) founded
        established(?=_[a-z]+_with) backed combined_(?=\d) building_on boasts?""",
    "candidate": r"""you you'll you've your candidates? applicants? must should requires? required
        requirements? looking seeking minimum at_least someone individual need needs degree""",
}
EMPLOYER_AFTER = "we our is_(a|an|the|one) has"
TURNED_AWAY = "need_not_apply will_not_be_considered"

PROSPECTS = r"""(possibility|possible|possibly|potential(ly)?|view|prospect|chance|ability|option|flexibility|
    occasional(ly)?|requests?);{0,4} opportunit(y|ies)_(to(?!_join)|for(?!_(an?\x20|\d)));{0,4}
    (lead|leading|convert|conversion|turn|turning|transition)_(to|into);{0,2}
    (become|becoming|becomes|kept_on|then);{0,3} including (can|may)_also flexible_to up_?to temporary_to"""
DENIALS = r"""(not|no|non|cannot|unable|less_than|than)(_(a|an|be|to|for|work|offer|consider|looking|
    accepting|available|eligible|currently)){0,3} no_flexibility;{0,7}
    experience;?_(in|as|with|of|working)(_an?)? years?(_of)? eligible;{0,2}
    (we_have|our_team_of|employs|employing|our)(_#)?
    (benefits|coverage|pro_rata|based_upon);{0,3}_(to|for|of);{0,3} award_of;{0,2} each every
    (employees|those|staff|associates|members)_((who|that)_(work|are|average)|working|scheduled);{0,5}
    success_with to_support information_on (authori[sz]ed|eligible)_to_work_in[a-z.\x20]{1,20}on_a
    (some|half|many)_of_(us|our;)"""
TERM_LABELS = r"(types?|contract|hours|location|status|employment|terms?)_?\:"
NOT_OFFERED_AFTER = r"""(employees|personnel|employee_status|staff|associates|colleagues|workers|benefits|
    courses|teachers|developers)(?!_(nurse|needed|wanted)) (work_)?experience equivalents? students? education
    study teammates work(ing)?_options options_are
    (work_|working_)?(option|days(?<!time\x20days)|fridays?|stipend|allowance|policy|flexibility|risk|
    opportunities)
    (work_)?(is_)?not_(available|offered|an_option|possible|guaranteed) occasionally on_occasion for_the_day
    (if|when|as|as_and_when)_(needed|required|necessary)"""
REFUSALS = r"no(?=_?([.\n]|$))"
JOB_WORDS_BEFORE = r"""(is|be|are|location|type|employment|duration|workplace|arrangement|model|schedule|
    status|setting|contract|hours|time|fully|work|role|position)(_?\:)? 100_?%"""
JOB_WORDS_AFTER = rf"""(,_)?([a-z0-9,]{{1,15}}_){{0,3}}{_POST} (full|part)_?time
    work(ing)?(?!_(experience|permit|visa|tools)) band_# schedule (work_)?(model|arrangement)"""
LINKS_AFTER = "in(?!-) with and or for from at to within but based only monday"
THINGS = ""

_CODES = "USD GBP EUR CAD AUD NZD SGD INR ETB MXN COP CHF AED ZAR PLN SEK DKK HKD JPY CNY THB BRL NGN"
_NAMES = {"USD": "us_dollars", "GBP": "pounds_sterling", "EUR": "euros? €", "INR": "rupees", "ETB": "birr"}
_NAMES |= {"JPY": "yen", "CNY": "rmb yuan", "THB": "baht", "NGN": "naira"}
_SIGNS = {
    "USD": r"us_?\$",
    "GBP": "£",
    "EUR": "€",
    "CAD": r"ca?\$",
    "AUD": r"au?\$",
    "NZD": r"nz\$",
    "SGD": r"s\$",
    "HKD": r"hk\$",
    "INR": "₹ rs",
    "ETB": "birr",
}
CURRENCIES_BEFORE = {code: rf"{code.lower()}(_?[$£€])? {_SIGNS.get(code, '')}" for code in _CODES.split()} | {
    "any": r"\$"
}
CURRENCY_LABELS = {code: f"{code.lower()} {_NAMES.get(code, '')}" for code in _CODES.split()}
CURRENCIES_AFTER = CURRENCY_LABELS | {"any": r"dollars \$(?!_?\d)"}
MULTIPLIERS = {"thousand": "k thousand", "million": "m mm mn million bn billion trillion"}
_EACH = r"((per|an?|each|every|p/?)_?)?"
PERIODS = {
    "hour": rf"{_EACH}((teaching|contact|billable)_)?(hour|hr) hourly p[/.]?h h(?<=/h)",
    "day": rf"{_EACH}day daily p[/.]?d",
    "week": rf"{_EACH}(week|wk) weekly p[/.]?w",
    "fortnight": rf"{_EACH}fortnight fortnightly bi_?weekly",
    "month": rf"{_EACH}(month|mo|mth) monthly pcm p/m per_calendar_month",
    "year": rf"{_EACH}(year|yr|annum) annual(ly|i[sz]ed)? yearly p[/.]?a",
}
_PAY = r"(salary|pay|wages?|compensation|remuneration|rate|stipend|range)"
_KIND = r"(_(base|basic|gross|net|starting|full_time)){0,3}"
PERIOD_LABELS = {
    "hour": rf"hourly{_KIND}(_{_PAY}|(?=_?\:)) {_PAY}:(per_hour|hourly)",
    "day": rf"(day|daily){_KIND}_{_PAY}",
    "week": rf"weekly{_KIND}_(salary|wages?|rate|gross)",
    "month": rf"monthly{_KIND}_{_PAY} {_PAY}:(per_month|monthly)",
    "year": rf"(annual|yearly|annuali[sz]ed){_KIND}_{_PAY} {_PAY}:(per_(year|annum)|annual(ly)?)",
}
MONEY_LABELS = {
    "pay": r"""salary salaries pay(s|ing)? wages? compensation remuneration minimum(?=_?\:) rates?
        base(?!_?\:) basic (hiring|hourly|annual)_range paid_hourly""",
    "other": r"""bonus(es)? commissions? allowances? budgets? revenues? turnover funding raised
        sales(?!_(agent|rep|advis|associate|assistant|manager|executive|consultant|director|role|position))
        total_target;{0,3} potential_(of|to)_earn(ing)? top_(performers|reps|representatives|earners)
        accommodation rent accounts(?=_(of|from|between|ranging)) handshake invite
        reimburse(ment|d)? tuition relocation referral incentives? ote on_target_earnings discounts? vouchers?
        worth valued? values savings? saves? invest(ment|ed|ing)? assets insurance match(ing)?
        (?<!teaching.)fees? costs? membership refer_a_friend;{0,6} charge portfolio quotas? deals? projects?
        differentials? premium supplement weighting assistance credit grants? additional extra overtime
        (wellness|learning|office|development|phone|travel|equipment)_stipend sign(ing)?_on welcome refer""",
    "offer": r"""earn(ing|ings)? offer(ing|s)? paid stipend starts? starting make income compensated
        total_(annual_|cash_)?compensation (band|grade)_#[a-d]?(?=:?\Z) for_this;{1,5}_is
        (excluding|exclusive_of|not_including);{1,5}""",
}
PAY_LEADS = rf"{_PAY}(_range)?(:(of|is|from|between|up_to|circa)|_?\([a-z]+\))?"
SHARE_OF = r"\d+_?%_of(_(the|your|basic|base)){0,2} deducted;{0,6} (incentive|referral|holiday|sick)"
BASE_AFTER = "base basic"
PAY_AFTER = r"(\+|plus)_?(#%_)?(benefits|bonus|commission|ote|car|equity) doe depending dependent salary"
OTHER_MONEY_AFTER = r"""(in_|of_)?((annual|yearly|monthly|cash|sign(ing)?_?(on|up)?|welcome|referral|
    retention|joining|relocation|performance|car|travel|tuition|learning|training|shift|hiring|recruitment|
    starting|education|company_paid)_){0,2}(bonus|assistance|(wellness|gym|phone|learning|travel)_stipend|
    ote|budget|allowance|revenues?|turnover|funding|sales|reimbursement|vouchers?|
    investment|assets|grant|incentive|differential|value|company|business|industry|project|portfolio|
    relocation|admin[a-z]*_(fee|cost|charge)|stipend_for|credit|golden_hello|life_insurance) per_(diem|mile|
    deal|sale|referral|credit|session|visit|lesson|class|course|lead|store|location|camp|semester_credit)
    towards? off net_worth
    deducted credit(_hour)? (average_)?(annual_)?earning_potential in_additional (paid_)?for_meals"""
PAY_QUALIFIERS = r"""\* gross net basic base salary pro_rata fte usd approx(imately)?\.?
    \+(?=_?(per_|/|an?_|usd|monthly))"""
MIDPOINTS = "mid(_?point)?;{0,2}"
PAY_RANGE_WORDS = rf"""(\(min(imum)?\)_)?to and(_up_to)? up_to rising_to in_our_lowest;{{0,2}}_up_to
    (([a-z]+_){{0,2}}{MIDPOINTS}:\$?[\d,.]{{1,10}}_)?([a-z]+_){{0,2}}max(imum)?;{{0,2}}:?"""
COUNTED = r"""hours hrs days? months years weeks people employees staff customers clients patients students
    users lbs miles am pm sessions (?<!/)(hour|week|month)(?=\x20[a-z])"""
NOT_MONEY = r"40[13]_?\(?[kb]"
UP_TO = r"up_?to(_a_maximum_of)? max(imum)?(_of)? to_a ranges_to"
