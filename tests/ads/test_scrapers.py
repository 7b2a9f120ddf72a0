"""Invented ads in the layouts of well-known boards, APIs and scrapers. Each must give the same three jobs."""

import csv
import datetime
import html
import io
import json
from typing import NamedTuple

import pandas
import pytest

from spacy_jobtopics.ads.cleaning import clean_ad
from spacy_jobtopics.ads.reading import read_ads
from spacy_jobtopics.ads.words import without


class Job(NamedTuple):
    id: str
    title: str
    firm: str
    town: str
    intro: str
    task: str
    need: str
    skills: list

    @property
    def text(self):
        return f"{self.intro}\n{self.task}\n{self.need}"

    @property
    def html(self):
        return f"<p>{self.intro}</p><ul><li>{self.task}</li><li>{self.need}</li></ul>"

    @property
    def snippet(self):
        return f"...{self.intro[:60]} snippet {self.task[:30]}..."


JOBS = [
    Job(
        "4100000011",
        "Welder",
        "Harrow Forge",
        "Leeds",
        "The workshop needs a welder for its frame line, on day shifts from next month.",
        "Weld steel frames and inspect the finished joints for cracks.",
        "You need two years of MIG welding and a forklift licence.",
        ["MIG", "TIG"],
    ),
    Job(
        "4100000012",
        "Payroll Clerk",
        "Quillon Ltd",
        "York",
        "A small finance office is looking for a clerk who will look after its payroll.",
        "Run the monthly payroll and answer questions from the staff.",
        "You need a good knowledge of Excel and of pension rules.",
        ["Sage", "VLOOKUP"],
    ),
    Job(
        "4100000013",
        "Data Analyst",
        "Marlwick",
        "Hull",
        "An analyst is wanted to measure how freight moves through three busy ports.",
        "Build weekly dashboards and explain them to the planners.",
        "You need to write SQL daily and to have studied statistics.",
        ["Power BI", "dbt"],
    ),
]
DAY, STAMP, MILLISECONDS = "2025-05-03", "2025-05-03T09:30:00Z", 1746264600000
ABOUT = "Founded by two sisters, the firm is a leader in Kubernetes hosting across twelve countries."
PERKS = "Staff get paid training in Tableau, a pension and twenty-eight days of holiday."
APPLY = "Send the form through the portal before the closing date, and attach every transcript that you hold."


def link(job):
    return f"https://jobs.example.com/view/{job.id}"


def usajobs(job):
    details = {
        "JobSummary": job.intro,
        "MajorDuties": [job.task],
        "WhoMayApply": {"Name": "", "Code": ""},
        "HowToApply": APPLY,
        "Evaluations": APPLY,
        "RequiredDocuments": APPLY,
        "WhatToExpectNext": APPLY,
        "Benefits": PERKS,
        "AgencyMarketingStatement": ABOUT,
        "AgencyContactEmail": "desk@example.com",
        "TeleworkEligible": False,
    }
    pay = {
        "MinimumRange": "52000.0",
        "MaximumRange": "61000.0",
        "RateIntervalCode": "PA",
        "Description": "Per Year",
    }
    teaser = {"Label": "Dynamic Teaser", "LabelDescription": "Hit highlighting for keyword searches."}
    descriptor = {
        "PositionID": f"AB-{job.id}",
        "PositionTitle": job.title,
        "PositionURI": link(job),
        "PositionLocation": [{"LocationName": job.town, "CountryCode": "United States"}],
        "OrganizationName": job.firm,
        "DepartmentName": "Department of Works",
        "JobCategory": [{"Name": "General", "Code": "0301"}],
        "PositionSchedule": [{"Name": "Full-time", "Code": "1"}],
        "QualificationSummary": job.need,
        "PositionRemuneration": [pay],
        "PositionStartDate": "2025-06-01T00:00:00Z",
        "PublicationStartDate": STAMP,
        "ApplicationCloseDate": "2025-07-01T00:00:00Z",
        "PositionFormattedDescription": [teaser],
        "UserArea": {"Details": details, "IsRadialSearch": False},
    }
    return {"MatchedObjectId": job.id, "MatchedObjectDescriptor": descriptor, "RelevanceRank": 0}


def lever(job):
    lists = [("What you'll do", job.task), ("Who you are", job.need), ("What we offer", PERKS)]
    return {
        "additionalPlain": "",
        "categories": {
            "commitment": "Full-time",
            "location": job.town,
            "team": "Works",
            "allLocations": [job.town],
        },
        "createdAt": MILLISECONDS,
        "descriptionPlain": job.intro,
        "description": f"<div>{job.intro}</div>",
        "id": job.id,
        "lists": [{"text": heading, "content": f"<li>{item}</li>"} for heading, item in lists],
        "text": job.title,
        "country": "GB",
        "workplaceType": "hybrid",
        "descriptionBody": f"<div>{job.intro}</div>",
        "salaryRange": {"min": 52000, "max": 61000, "currency": "GBP", "interval": "per-year-salary"},
        "hostedUrl": link(job),
    }


def greenhouse(job):
    return {
        "absolute_url": link(job),
        "data_compliance": [{"type": "gdpr", "requires_consent": False}],
        "internal_job_id": int(job.id) + 50,
        "location": {"name": job.town},
        "metadata": [
            {"id": 1, "name": "Employment Type", "value": "Full-time", "value_type": "single_select"}
        ],
        "id": int(job.id),
        "updated_at": "2025-06-09T10:00:00-04:00",
        "requisition_id": f"R{job.id}",
        "title": job.title,
        "company_name": job.firm,
        "first_published": STAMP,
        "content": html.escape(job.html),
        "departments": [{"id": 7, "name": "Works", "child_ids": []}],
        "offices": [{"id": 8, "name": job.town, "location": job.town}],
    }


def ashby(job):
    part = {
        "compensationType": "Salary",
        "interval": "1 YEAR",
        "currencyCode": "USD",
        "minValue": 52000,
        "maxValue": 61000,
    }
    return {
        "id": job.id,
        "title": job.title,
        "department": "Works",
        "employmentType": "FullTime",
        "location": job.town,
        "secondaryLocations": [],
        "publishedAt": STAMP,
        "isListed": True,
        "isRemote": True,
        "address": {"postalAddress": {"addressCountry": "USA", "addressLocality": job.town}},
        "jobUrl": link(job),
        "descriptionHtml": job.html,
        "descriptionPlain": job.text,
        "compensation": {"compensationTierSummary": "$52K – $61K", "summaryComponents": [part]},
    }


def workable(job):
    return {
        "title": job.title,
        "shortcode": job.id,
        "code": "",
        "employment_type": "Full-time",
        "telecommuting": True,
        "published_on": DAY,
        "created_at": "2025-04-20",
        "country": "United Kingdom",
        "city": job.town,
        "education": "Bachelor's Degree",
        "experience": "Mid-Senior level",
        "function": "Engineering",
        "description": f"<p>{job.intro}</p><p>{job.task}</p>",
        "requirements": f"<ul><li>{job.need}</li></ul>",
        "benefits": f"<p>{PERKS}</p>",
    }


def smartrecruiters(job):
    sections = {
        "companyDescription": {"title": "Company Description", "text": ABOUT},
        "jobDescription": {"title": "Job Description", "text": f"<p>{job.intro}</p><p>{job.task}</p>"},
        "qualifications": {"title": "Qualifications", "text": f"<p>{job.need}</p>"},
    }
    return {
        "id": job.id,
        "name": job.title,
        "uuid": f"u{job.id}",
        "company": {"name": job.firm, "identifier": "firm"},
        "releasedDate": STAMP,
        "typeOfEmployment": {"id": "permanent", "label": "Full-time"},
        "creator": {"name": "Someone"},
        "jobAd": {"sections": sections},
    }


def jobspy(job):
    return {
        "id": job.id,
        "site": "indeed",
        "job_url": link(job),
        "title": job.title,
        "company": job.firm,
        "location": job.town,
        "date_posted": DAY,
        "job_type": "fulltime",
        "salary_source": "direct_data",
        "interval": "yearly",
        "min_amount": 52000.0,
        "max_amount": 61000.0,
        "currency": "USD",
        "is_remote": False,
        "job_level": "",
        "job_function": "Engineering and Information Technology",
        "listing_type": "",
        "emails": "desk@example.com",
        "description": job.text,
        "company_industry": "Works",
        "company_addresses": "1 Long Street, Second Floor, Old Mill Quarter, Northern Town, AB1 2CD",
        "company_num_employees": "51 to 200",
        "company_description": ABOUT,
        "skills": "",
    }


def linkedin(job):
    return {
        "job_id": job.id,
        "company_name": job.firm,
        "title": job.title,
        "description": job.text,
        "max_salary": 61000,
        "pay_period": "YEARLY",
        "company_id": 77,
        "views": 20,
        "min_salary": 52000,
        "formatted_work_type": "Full-time",
        "original_listed_time": float(MILLISECONDS),
        "remote_allowed": 1.0,
        "expiry": MILLISECONDS + 10**9,
        "formatted_experience_level": "Entry level",
        "skills_desc": "",
        "posting_domain": "example.com",
        "normalized_salary": 56500,
    }


def indeed(job):
    return {
        "positionName": job.title,
        "salary": "$25 an hour",
        "jobType": ["Full-time", "Permanent"],
        "company": job.firm,
        "rating": 3.9,
        "id": job.id,
        "postedAt": "3 days ago",
        "scrapedAt": "2025-05-06T12:00:00.000Z",
        "snippet": job.snippet,
        "description": job.text,
        "descriptionHTML": job.html,
        "searchInput": {"position": "any work", "location": "north"},
        "isExpired": False,
    }


def jsearch(job):
    return {
        "job_id": job.id,
        "employer_name": job.firm,
        "employer_company_type": "Manufacturing",
        "job_publisher": "A Board",
        "job_employment_type": "FULLTIME",
        "job_title": job.title,
        "job_description": job.text,
        "job_posted_at_timestamp": MILLISECONDS // 1000,
        "job_offer_expiration_datetime_utc": "2025-07-01T00:00:00Z",
        "job_required_experience": {"no_experience_required": False, "required_experience_in_months": 24},
        "job_highlights": {"Qualifications": [job.need], "Responsibilities": [job.task]},
    }


def google(job):
    return {
        "title": job.title,
        "company_name": job.firm,
        "via": "via A Board",
        "description": job.intro,
        "job_highlights": [
            {"title": "Qualifications", "items": [job.need]},
            {"title": "Responsibilities", "items": [job.task]},
        ],
        "extensions": ["3 days ago", "Full-time", "Health insurance"],
        "detected_extensions": {"posted_at": DAY, "schedule_type": "Full-time"},
        "job_id": job.id,
    }


def adzuna(job):
    return {
        "__CLASS__": "Job",
        "id": job.id,
        "adref": "x" * 150,
        "title": f"<strong>{job.title}</strong>",
        "description": f"{job.text} And…",
        "created": STAMP,
        "company": {"display_name": job.firm, "__CLASS__": "Company"},
        "category": {"label": "Trade Jobs", "tag": "trade-jobs"},
        "location": {"area": ["UK", "North", job.town], "display_name": job.town},
        "salary_min": 52000,
        "salary_max": 61000,
        "salary_is_predicted": "1",
        "contract_time": "full_time",
        "contract_type": "permanent",
    }


def reed(job):
    return {
        "jobId": int(job.id),
        "employerId": 5,
        "employerName": job.firm,
        "employerProfileName": None,
        "jobTitle": job.title,
        "locationName": job.town,
        "minimumSalary": 52000.0,
        "maximumSalary": 61000.0,
        "currency": "GBP",
        "salaryType": "per annum",
        "expirationDate": "24/06/2025",
        "date": "03/05/2025",
        "jobDescription": job.html,
        "partTime": False,
        "fullTime": True,
    }


def naukri(job):
    return {
        "Uniq Id": job.id,
        "Crawl Timestamp": "2025-05-03 09:30:00 +0000",
        "Job Title": job.title,
        "Job Salary": "2,00,000 - 4,00,000 PA.",
        "Job Experience Required": "2 - 5 yrs",
        "Key Skills": "| ".join(job.skills),
        "Role Category": "Works",
        "Functional Area": "Production, Manufacturing, Maintenance",
        "Role": "Associate",
        "companyName": job.firm,
        "jobdescription": job.text,
    }


def new_york(job):
    return {
        "Job ID": job.id,
        "Agency": job.firm,
        "Posting Type": "External",
        "# Of Positions": 1,
        "Business Title": job.title,
        "Civil Service Title": "CITY ASSOCIATE",
        "Title Classification": "Competitive-1",
        "Title Code No": "10124",
        "Job Category": "Works",
        "Full-Time/Part-Time indicator": "F",
        "Career Level": "Experienced (non-manager)",
        "Salary Range From": 52000,
        "Salary Range To": 61000,
        "Salary Frequency": "Annual",
        "Work Location": "1 Long Street",
        "Division/Work Unit": "Repairs",
        "Job Description": job.intro,
        "Minimum Qual Requirements": job.task,
        "Preferred Skills": job.need,
        "To Apply": APPLY,
        "Hours/Shift": "35 hours",
        "Recruitment Contact": "",
        "Residency Requirement": APPLY,
        "Posting Date": "05/03/2025",
        "Post Until": "24-JUN-2025",
        "Posting Updated": "05/20/2025",
        "Process Date": "05/27/2025",
    }


def seek(job):
    return {
        "id": job.id,
        "advertiser": {"id": "9", "description": job.firm},
        "title": job.title,
        "teaser": "A snippet of a great chance to join a friendly and growing team today.",
        "listingDate": STAMP,
        "classification": {"id": "1", "description": "Trades & Services"},
        "workType": "Full time",
        "content": job.html,
    }


def infojobs(job):
    return {
        "id": job.id,
        "title": job.title,
        "province": {"id": 33, "value": job.town},
        "category": {"id": 1, "value": "Oficios"},
        "contractType": {"id": 1, "value": "Indefinido"},
        "journey": {"id": 1, "value": "Completa"},
        "minPay": {"amount": 52000, "periodValue": "Bruto/año"},
        "experienceMin": {"id": 3, "value": "Al menos 2 años"},
        "studiesMin": {"id": 4, "value": "Ciclo Formativo Grado Medio"},
        "profile": {"id": "p1", "name": job.firm, "description": ABOUT},
        "author": {"id": "p1", "name": job.firm},
        "creationDate": STAMP,
        "updateDate": "2025-06-09T10:00:00Z",
        "description": job.intro,
        "minRequirements": job.task,
        "desiredRequirements": job.need,
        "skillsList": [{"skill": skill} for skill in job.skills],
    }


def computrabajo(job):
    return {
        "ID Oferta": job.id,
        "Búsqueda": "operario",
        "Puesto": job.title,
        "Empresa": job.firm,
        "Ubicación": job.town,
        "Salario mensual": "$ 1.600.000,00",
        "Tipo de contrato": "Término indefinido",
        "Jornada": "Tiempo Completo",
        "Modalidad": "Presencial",
        "Publicado": "Hace 2 días",
        "Fecha de extracción": "2025-05-05",
        "Descripción de la oferta": f"{job.intro} {job.task}",
        "Requerimientos": str([job.need]),
        "Palabras clave": "operario",
        "Acerca de la empresa": ABOUT,
    }


def unnamed(job):
    return {"ref": job.id, "col_a": job.title, "col_b": DAY, "col_c": job.text, "org": job.firm}


def schema_org(job):
    return {
        "@type": "JobPosting",
        "@id": "#jobposting",
        "identifier": {"@type": "PropertyValue", "name": job.firm, "value": job.id},
        "title": job.title,
        "datePosted": DAY,
        "validThrough": "2025-07-01",
        "description": job.html,
        "hiringOrganization": {"@type": "Organization", "name": job.firm, "description": ABOUT},
        "skills": [{"@type": "DefinedTerm", "name": skill, "termCode": "1"} for skill in job.skills],
        "jobBenefits": PERKS,
        "employmentType": ["FULL_TIME"],
        "jobLocationType": "TELECOMMUTE",
        "experienceRequirements": {"@type": "OccupationalExperienceRequirements", "monthsOfExperience": 24},
        "educationRequirements": {
            "@type": "EducationalOccupationalCredential",
            "credentialCategory": "bachelor degree",
        },
        "baseSalary": {
            "@type": "MonetaryAmount",
            "currency": "GBP",
            "value": {"minValue": 52000, "unitText": "YEAR"},
        },
    }


def as_json(make, wrap=lambda ads: ads):
    return json.dumps(wrap([make(job) for job in JOBS]))


def as_lines(make):
    return "\n".join(json.dumps(make(job)) for job in JOBS)


def as_csv(make):
    stream = io.StringIO()
    writer = csv.DictWriter(stream, make(JOBS[0]))
    writer.writeheader()
    writer.writerows(map(make, JOBS))
    return stream.getvalue()


def as_xml(around, record):
    return around.format("\n".join(record.format(job, html.escape(job.html)) for job in JOBS))


FILES = {
    "usajobs.json": as_json(
        usajobs, lambda ads: {"LanguageCode": "EN", "SearchResult": {"SearchResultItems": ads}}
    ),
    "usajobs.jsonl": as_lines(usajobs),
    "usajobs.csv": pandas.json_normalize(list(map(usajobs, JOBS))).to_csv(),
    "lever.json": as_json(lever),
    "lever.csv": as_csv(lever),
    "lever.parquet": pandas.DataFrame(map(lever, JOBS)).to_parquet(),
    "greenhouse.json": as_json(greenhouse, lambda ads: {"jobs": ads, "meta": {"total": 3}}),
    "ashby.json": as_json(ashby, lambda ads: {"jobs": ads, "apiVersion": "1"}),
    "workable.json": as_json(workable, lambda ads: {"name": "A firm", "description": ABOUT * 4, "jobs": ads}),
    "smartrecruiters.jsonl": as_lines(smartrecruiters),
    "jobspy.csv": as_csv(jobspy),
    "linkedin.csv": as_csv(linkedin),
    "indeed.json": as_json(indeed),
    "jsearch.json": as_json(
        jsearch, lambda ads: {"status": "OK", "parameters": {"query": "any"}, "data": ads}
    ),
    "google.json": as_json(google, lambda ads: {"search_metadata": {"id": "s"}, "jobs_results": ads}),
    "adzuna.json": as_json(
        adzuna, lambda ads: [{"count": 3, "results": ads[:2]}, {"results": ads[2:]}, {"results": []}]
    ),
    "reed.json": as_json(reed, lambda ads: {"results": ads, "ambiguousLocations": [], "totalResults": 3}),
    "naukri.csv": as_csv(naukri),
    "new_york.csv": as_csv(new_york),
    "seek.json": as_json(seek, lambda ads: {"hits": {"hits": [{"_source": ad} for ad in ads]}}),
    "infojobs.json": as_json(infojobs, lambda ads: {"currentPage": 1, "offers": ads}),
    "computrabajo.csv": as_csv(computrabajo),
    "unnamed.csv": as_csv(unnamed),
    "schema_org.jsonld": as_json(
        schema_org, lambda ads: [{"@type": "Organization", "description": ABOUT}, *ads]
    ),
    "rss.xml": as_xml(
        '<?xml version="1.0" encoding="UTF-8"?><rss version="2.0"><channel><title>Jobs</title>'
        "<description>The newest jobs</description><image><title>Logo</title></image>{}</channel></rss>",
        '<item><title>{0.title}</title><guid isPermaLink="false">{0.id}</guid><category>Works</category>'
        "<pubDate>Sat, 03 May 2025 09:30:00 +0000</pubDate><description>{0.snippet}</description>"
        "<content:encoded><![CDATA[{0.html}]]></content:encoded><job:company>{0.firm}</job:company></item>",
    ),
    "atom.atom": as_xml(
        '<feed xmlns="http://www.w3.org/2005/Atom"><title>Jobs</title>{}</feed>',
        '<entry><id>{0.id}</id><title type="text">{0.title}</title><link href="https://example.com/{0.id}"/>'
        "<published>2025-05-03T09:30:00Z</published><author><name>{0.firm}</name></author>"
        '<content type="xhtml"><div>{0.html}</div></content></entry>',
    ),
    "indeed.xml": as_xml(
        "<source><publisher>A Board</publisher><lastBuildDate>Mon, 09 Jun 2025</lastBuildDate>{}</source>",
        "<job><title><![CDATA[{0.title}]]></title><date>Sat, 03 May 2025 09:30:00 GMT</date>"
        "<referencenumber>{0.id}</referencenumber><company>{0.firm}</company><sourcename>Group</sourcename>"
        "<description>{1}&nbsp;</description><salary>$25 per hour</salary><jobtype>fulltime</jobtype>"
        "<remotetype>Fully remote</remotetype></job>",
    ),
    "personio.xml": as_xml(
        "<workzag-jobs>{}</workzag-jobs>",
        "<position><id>{0.id}</id><subcompany>{0.firm}</subcompany><name>{0.title}</name><jobDescriptions>"
        "<jobDescription><name>Your mission</name><value>{0.intro} {0.task}</value></jobDescription>"
        "<jobDescription><name>Your profile</name><value>{0.need}</value></jobDescription></jobDescriptions>"
        "<schedule>full-time</schedule><createdAt>2025-05-03T09:30:00+00:00</createdAt></position>",
    ),
}
NO_EMPLOYER = ("lever", "ashby", "workable")
WITH_SKILLS = ("naukri", "infojobs", "schema_org")
WITH_ASIDES = (
    "usajobs",
    "lever",
    "workable",
    "smartrecruiters",
    "jobspy",
    "computrabajo",
    "schema_org",
)
PAY = "salary_min=52000 salary_max=61000"
FACTS = {
    "usajobs.json": "salary_min=52000.0 salary_period=Per_Year hours=Full-time country=United_States",
    "lever.json": f"{PAY} salary_currency=GBP employment_type=Full-time workplace=hybrid",
    "greenhouse.json": "employment_type=Full-time",
    "ashby.json": f"{PAY} salary_currency=USD salary_period=1_YEAR employment_type=FullTime workplace=remote",
    "workable.json": "workplace=telecommuting education=Bachelor's_Degree country=United_Kingdom",
    "smartrecruiters.jsonl": "employment_type=Full-time",
    "jobspy.csv": "salary_min=52000.0 salary_period=yearly salary_currency=USD employment_type=fulltime",
    "linkedin.csv": f"{PAY} salary_period=YEARLY employment_type=Full-time workplace=remote",
    "indeed.json": "salary=$25_an_hour employment_type=Full-time;_Permanent",
    "jsearch.json": "experience=24_months employment_type=FULLTIME",
    "adzuna.json": "hours=full_time employment_type=permanent",
    "reed.json": f"{PAY} salary_period=per_annum hours=full_time",
    "naukri.csv": "experience=2_-_5_yrs",
    "new_york.csv": f"{PAY} salary_period=Annual hours=F",
    "infojobs.json": "salary_min=52000 salary_period=Bruto/año employment_type=Indefinido hours=Completa",
    "computrabajo.csv": "salary=$_1.600.000,00 salary_period=mensual workplace=Presencial",
    "schema_org.jsonld": "salary_min=52000 salary_period=YEAR experience=24_months education=bachelor_degree",
    "indeed.xml": "salary=$25_per_hour employment_type=fulltime workplace=Fully_remote",
}


def read(save, name):
    reader = read_ads(save(name, FILES[name]))
    return [clean_ad(ad) for ad in reader], reader


@pytest.mark.parametrize("name", FILES)
def test_each_layout_gives_the_whole_ad_once(save, name):
    ads, reader = read(save, name)
    for ad, job in zip(ads, JOBS, strict=True):
        assert (ad.id, ad.title, ad.date) == (job.id, job.title, datetime.date(2025, 5, 3)), reader.columns
        assert ad.employer == ("" if name.startswith(NO_EMPLOYER) else job.firm), reader.columns
        own = without(ad.text, [(start, end) for start, end, _ in ad.asides])
        assert [own.count(part) for part in (job.intro, job.task, job.need)] == [1, 1, 1], reader.columns
        for foreign in (
            "snippet",
            "Teaser",
            "Kubernetes",
            "Tableau",
            "portal",
            "highlighting",
            "Street",
            "insurance",
            "<",
        ):
            assert foreign not in own, reader.columns
        assert bool(ad.asides) == name.startswith(WITH_ASIDES), reader.columns
        assert all(f"- {skill}" in own for skill in job.skills) == name.startswith(WITH_SKILLS)


@pytest.mark.parametrize("name", FACTS)
def test_the_terms_of_the_job_are_found(save, name):
    found = {f"{field}={value}".replace(" ", "_") for field, value in read(save, name)[0][0].fields}
    assert set(FACTS[name].split()) <= found


def test_a_salary_that_the_site_guessed_is_left_out(save):
    assert not [field for field, _ in read(save, "adzuna.json")[0][0].fields if "salary" in field]


def test_the_summary_names_what_was_not_read_and_what_is_only_an_excerpt(save):
    assert "'To Apply', 'Residency Requirement'" in read(save, "new_york.csv")[1].notes[0]
    assert "look like excerpts" in read(save, "adzuna.json")[1].notes[0]
