"""How the names of concepts are worded."""

BORROWS = ""
HEAD_LAST = 1
SKIP = "a an the of s your their our its his her"
AND = "and or nor"
DETERMINERS = "a an the our your their its this"
FILLERS = """all any various multiple several other different numerous new existing complex basic general
    daily weekly monthly regular routine accurate appropriate relevant necessary key own both very well
    good great excellent strong effective efficient exceptional outstanding superior solid sound proven
    valid current full large small wider busy successful timely detailed comprehensive overall ongoing
    internal external incoming potential prospective previous prior extensive highly some such more most
    these those each every multi adequate annual quarterly yearly superb exemplary fantastic amazing proper"""
ADVERB_ENDINGS = ("ally", "ely", "tly", "sly", "ully", "rly", "kly", "dly", "gly", "nly", "hly")
VAGUE = """work working role job post position team area field service staff people person individual
    related high quality level standard support provide ensure manage management develop development
    deliver delivery maintain lead help assist create build implement plan participate contribute make
    take join part practice environment opportunity need time day candidate applicant professional
    specialist written verbal oral skill ability able knowledge experience understanding process procedure
    relationship closely band safe year month concept principle strategy method technique tool system
    software technology application product project business client customer patient care duty task
    responsibility company industry equivalent similar required essential desirable est pst cst mst edt
    gmt utc cet uk us usa nhs trust hard best forward use information solution issue change idea result
    goal member colleague learn grow think activity meet requirement perform assigned additional special
    request technical identify recommendation question get done thing stuff essential function willingness
    availability direction"""
SPELLING = (
    (r"(?<=...)iz(?=e|ing|ation)", "is"),
    (r"yz(?=e|ing)", "ys"),
    (r"(?<=...)our(?=$|al$|ing$|ed$)", "or"),
    (r"(?<=...e)ll(?=ing$|ed$|[eo]r$)", "l"),
    (r"(?<=[phn])ae(?=[dms])|(?<=yn)ae", "e"),
)
SAME = """license:licence center:centre programme:program catalogue:catalog fibre:fiber defence:defense
    theatre:theater enquiry:inquiry judgement:judgment fulfilment:fulfillment enrolment:enrollment
    mgmt:management meter:metre tyre:tire mould:mold moulding:molding"""
VERB_FORMS = {"ating": "", "ate": "", "ing": "", "e": ""}
DERIVED_FORMS = {"ation": "", "ated": "", "ement": "", "ment": "", "ion": "", "ied": "y", "ed": ""}
NOUNS = """analysis:analyse maintenance:maintain delivery:deliver resolution:resolve led:lead built:build
    diagnosis:diagnose removal:remove disposal:dispose production:produce reduction:reduce
    acquisition:acquire retention:retain identification:identify verification:verify provision:provide
    oversight:oversee compliance:comply assistance:assist written:write administration:administer"""
VERBS = """achieve acquire act adapt adhere administer advise allocate analyse answer apply approve
    arrange assemble assess assign assist attend audit automate balance book build calculate calibrate
    carry change check clean close coach collaborate collect communicate compile complete comply conduct
    configure control cook coordinate cope create cut deal debug define delegate deliver deploy design
    develop diagnose direct dispense dispose distribute draft drive edit educate enforce enter establish
    evaluate examine exceed execute facilitate file fit fix follow forecast foster gather generate greet
    grow handle hire identify implement improve inspect install integrate interact interpret interview
    investigate issue keep label lead learn liaise lift load maintain make manage measure meet mentor
    migrate monitor motivate negotiate obtain operate optimise order organise oversee pack perform pick
    plan prepare present prioritise process produce promote provide purchase raise read receive reconcile
    record recruit reduce relate remove repair replace research resolve respond retain review run schedule
    screen sell serve set ship solve sort source speak submit supervise support take teach test think
    thrive track train translate transport troubleshoot undertake unload update upgrade validate verify
    wash weigh weld work write"""
PARTICIPLES = ("ed",)
