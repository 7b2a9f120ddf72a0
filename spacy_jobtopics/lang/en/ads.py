"""The words that sort out an ad's passages, title and employer."""

PROCEDURE = """to_apply apply_now apply_online apply_today please applicants_will applicants_must
    your_application application_form applications_from applications_will resume cover_letter shortlisted
    shortlisting shortlist interview closing_date vacancy advert further_information more_information
    informal_visit contact_us click visit_our website equal_opportunity equal_opportunities equal_employment
    opportunity_employer affirmative discriminate discrimination regard_to regardless sexual_orientation
    national_origin veteran religion gender accommodation accommodations privacy personal_data reserve_the
    reserves_the dbs disclosure background_check offenders sponsorship e_verify www http https email phone"""
EMPLOYER = """we our us company founded established leading leader largest headquartered headquarters offices
    countries employees employer trust foundation nationwide worldwide global award proud committed believe
    mission vision values diversity inclusion inclusive join located population city benefits pension
    insurance dental retirement annual_leave paid_time discounts salary pay compensation bonus opportunities
    career about applicant applicants"""
DEMAND = """experience experienced knowledge skills skill ability able proficiency proficient familiarity
    understanding degree bachelor bachelors master masters diploma qualification qualified certification
    certificate certified credential license licence licensure registration registered must required essential
    desirable preferred fluent excellent strong proven demonstrated demonstrate responsible duties
    responsibilities will_need you_will will_have candidate postholder post_holder communication should
    completed completion"""
HIRING = "looking_for seeking seeks recruiting"
OFFER_HEADINGS = "get why receive enjoy"
TASKS = """act adapt adhere administer build complete comply contribute design encourage engage follow foster
    guide help instruct keep lead make model observe plan record report review serve support teach track train
    use utilize utilise work"""
TASK_FORMS = "s es ing"
TITLE_NOISE = """urgent urgently new hiring now wanted needed required repost reposted readvertised advertised
    re ref job jobs vacancy immediate start apply today updated"""
TITLE_BADGES = "with_verification"
TITLE_WORDS = "it"
RANKS = """senior junior sr jr assistant aide deputy lead head chief manager director supervisor trainee
    intern apprentice substitute coordinator ii iii"""
SPECIALITIES = """math maths mathematics science english spanish french german history geography physics
    chemistry biology music art drama economics computing law primary secondary elementary sales marketing
    finance accounting logistics quality production maintenance civil mechanical electrical software data java
    python frontend backend paediatric pediatric emergency surgery cardiology oncology psychiatry radiology"""
LEGAL_FORMS = "the ltd limited inc incorporated llc llp plc corp corporation co pvt private pty gmbh"
UNNAMED_EMPLOYERS = """confidential company_confidential confidential_company undisclosed anonymous unknown
    private_advertiser not_specified not_available not_disclosed company_name_withheld na"""
NO_TEXT = """no_description no_job_description description_not_available description_unavailable
    description_not_found description_not_provided description_is_not_available no_details_available
    no_longer_available no_longer_accepting no_longer_active no_longer_open been_filled job_has_expired
    vacancy_has_expired posting_has_expired advert_has_expired job_expired vacancy_has_closed
    vacancy_is_now_closed job_has_been_removed job_not_found page_not_found 404_not_found 403_forbidden
    access_denied 429_too_many_requests 503_service_unavailable 500_internal_server_error enable_javascript
    javascript_is_disabled javascript_is_required_to enable_cookies checking_your_browser you_are_human
    you_are_a_human you_are_not_a_robot sign_in_to_view sign_in_to_see log_in_to_view log_in_to_see
    failed_to_fetch failed_to_retrieve failed_to_load could_not_retrieve error_fetching error_retrieving"""
NOTICE_WORDS = """sorry please unfortunately oops error job jobs vacancy position role posting advert ad
    listing page site website browser app application applications cookies javascript continue view see run
    use try again later now already available provided found description details request requested server
    permission access need verify verifying connection secure moment just wait looking search similar full
    content enabled turn refresh reload order properly thank interest employer take seconds few don t we re
    it"""
NO_VALUE = """n_a na nil tbd tbc not_available not_specified not_applicable not_provided not_found
    not_mentioned unspecified unavailable unknown no_data error loading just_a_moment see_description
    see_job_description see_above see_below read_more show_more untitled no_title"""
HEADINGS = {
    "tasks": "Responsibilities",
    "requirements": "Requirements",
    "skills": "Skills",
    "preferred": "Preferred",
    "benefits": "Benefits",
}
LENDS_TITLES = 1
