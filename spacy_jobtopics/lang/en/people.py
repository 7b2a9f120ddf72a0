"""The words around a person's name in a contact line."""

ANCHORS = "contact ask_for att speak"
SURE = "and_ask_for please_ask_for to_ask_for contact_name contact_person attn for_the_attention_of"
LIKELY = "please_contact ask_for ask_to_speak_to please_speak_to"
POSSIBLE = "contact contacting speak_to speak_with"
ARTICLES = "either"
PARTICLES = "van von der"
SURE_TITLES = "mr mrs"
TITLES = "ms miss mx dr prof professor"
NAMED_AFTER = "st saint king queen prince princess royal fort port mount lake sir"
NOT_NAMES = """human resources hr recruitment recruiting recruiter talent acquisition people team department
    dept office reception service services customer customers client clients support centre center manager
    managers director head lead senior deputy assistant associate consultant clinical matron sister nurse
    nursing ward unit practice business operations general medical chief officer coordinator administrator
    secretary principal superintendent school district hospital trust nhs staff staffing personnel hiring
    employee employment job jobs careers tel telephone mobile mob ext extension e mail number name person
    information info details informal visit visits further monday tuesday wednesday thursday friday saturday
    sunday please thank thanks ltd limited inc group agency sales help microsoft google excel python java
    references proof tracing lens lenses management relations disability"""
FIRST_NAMES = """james john robert michael william richard joseph thomas charles christopher chris matthew
    matt anthony tony donald steven stephen steve paul andrew andy joshua josh kenneth kevin brian george
    timothy tim ronald edward jason jeffrey jeff ryan jacob gary nicholas nick eric jonathan jon justin scott
    brandon benjamin ben samuel sam gregory greg alexander alex patrick jack peter pete simon ian neil stuart
    graham alan colin martin philip phil craig keith adam luke liam tom dave mike rob dan jim joe sean darren
    lee mark mohammed muhammad ahmed ali raj rahul amit priya mary jennifer jenny linda elizabeth liz barbara
    susan sue sarah lisa nancy margaret betty ashley kimberly kim emily donna michelle carol caroline amanda
    melissa deborah debbie stephanie rebecca becky sharon cynthia kathleen amy shirley anna anne ann brenda
    emma nicole nicola helen samantha katherine catherine kathryn kate katie christine rachel janet heather
    diane julie joanne joanna jo jane claire clare louise lucy charlotte hannah sophie olivia megan lauren
    alison fiona gillian gill jackie jacqueline tracey tracy wendy sally ruth paula elaine lesley lynn lynne
    natalie kelly gemma zoe vicky kirsty hayley denise maureen judith melanie kerry dawn amber beth"""
