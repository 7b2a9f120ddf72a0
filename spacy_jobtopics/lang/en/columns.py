"""The words of column names."""

TOTALS = "total totals grand_total"
YES = "true t y yes"
NO = "false f n no"
SECTION_LABELS = "title heading header label name text"
SECTION_BODIES = "content value items body html text"
LINKS = "of the and a an for"
WORDS = {
    "filler": """is has detected_extensions job_status metadata at on first full complete long main key
        original orig hiring user_area info information detailed all essential required needed utc iso gmt
        local display string dc rendered descriptor""",
    "form": """raw clean cleaned html plain formatted markdown md encoded processed preprocessed lemma lemmas
        lemmatized tokens lower normalized stripped""",
    "translation": "en eng english translated translation",
    "job": """job jobs ads adverts postings posts listings offers vacancies openings positions roles ad advert
        advertisement posting post listing offer vacancy opening position role occupation designation jv
        jobad""",
    "value": "value values label items item list cdata",
    "results": "results result records data hits documents docs rows entries entry edges nodes record row",
    "name": "name",
    "title": "title headline jobtitle",
    "description": """description descriptions desc descr jd about_job about_role about_position
        role_overview job_profile role_summary""",
    "body": "text body content contents details detail html fulltext",
    "summary": "summary overview purpose introduction intro",
    "teaser": "teaser snippet excerpt preview short brief abstract truncated blurb tagline subtitle",
    "tasks": """duties functions responsibilities responsibility tasks accountabilities essential_functions
        activities what_you_will_do what_you_ll_do""",
    "requirements": """requirements requirement qualifications qualification qual quals person_specification
        about_you candidate_profile ideal_candidate prerequisites must_have certifications licenses
        licences""",
    "skills": """skills skill keyskills skillset technologies technology tech_stack stack tools competencies
        abilities languages knowledge software""",
    "preferred": "preferred desired desirable nice_to_have good_to_have optional",
    "keywords": "tags keywords",
    "employer": """company subcompany employer organization organisation org firm about_us about who_we_are
        our_story business_name""",
    "poster": "agency advertiser author client school institution",
    "benefits": "benefits benefit perks we_offer incentives incentive what_s_in_it",
    "place": """location locations city town locality region state province county address addresses place
        municipality postcode postal zip geo""",
    "contact": """contact phone telephone mobile tel email e_mail emails whatsapp fax recruiter poster
        manager""",
    "link": "url urls link links href uri permalink website",
    "other": """label_description apply application applications documents evaluations what_to_expect eeo
        equal legal privacy disclaimer residency compliance questions question reviews review rating ratings
        similar related error errors log note notes comment comments logo image photo icon breadcrumb
        breadcrumbs cookie cookies seo meta search query keyword industry industries sector department
        departments division team office offices classification function extensions source site status count
        length size score embedding prompt user account ceo page slug context grade security travel headers
        category""",
    "id": """id uuid guid identifier uniq_id job_key jobkey jk reference ref req_id requisition shortcode
        job_number job_code reference_number vacancy_number posting_number""",
    "code": "code number no num tax ein vat",
    "date": "date datetime day time",
    "posted": "posted published publication publish pub listed released advertised opened",
    "created": "created creation added",
    "updated": "updated modified refreshed renewed",
    "scraped": """scraped scrape scraping crawl crawled crawling fetched collected retrieved extracted
        extraction downloaded captured accessed seen process processed timestamp snapshot""",
    "closing": """closing close closed expiry expiration expires expire expired valid until deadline end
        joining founded birth interview""",
    "start": "start starting",
    "salary": "salary salaries pay wage wages compensation remuneration amount rate ctc",
    "min": "min minimum from low lower lowest",
    "max": "max maximum to high upper highest",
    "range": "range avg average base gross offered med median",
    "currency": "currency currency_code",
    "period": "period frequency interval interval_code unit unit_text per basis salary_type pay_type",
    "periodic": "hour month year hourly daily weekly monthly yearly annual",
    "estimated": "predicted estimated estimate normalized",
    "employment_type": """job_type job_types employment employment_type employment_status contract
        contract_type work_type commitment offering_type permanent temporary internship""",
    "hours": """hours time_type journey full_time part_time contract_time schedule work_schedule working_time
        work_day""",
    "workplace": """remote workplace workplace_type location_type work_mode work_model work_setting
        work_arrangement telecommuting telecommute telework work_from_home hybrid teleworking""",
    "education": "education degree studies study educational",
    "experience": "experience exp",
    "unit": "years months",
    "country": "country country_code address_country",
    "kind": "type types functions level indicator allowed eligible",
}
