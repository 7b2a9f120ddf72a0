"""Large towns and regions, which titles often name."""

PLACES = """london birmingham manchester leeds glasgow liverpool newcastle sheffield bristol edinburgh cardiff
    belfast nottingham leicester coventry bradford southampton portsmouth plymouth brighton derby hull stoke
    wolverhampton swansea aberdeen dundee oxford cambridge york norwich exeter ipswich luton milton_keynes
    northampton peterborough preston sunderland swindon slough watford warrington wakefield doncaster bolton
    blackpool bournemouth chelmsford cheltenham chester colchester crawley croydon gloucester guildford
    huddersfield lincoln maidstone middlesbrough newport stockport telford wigan worcester basingstoke
    carlisle durham inverness kent essex surrey sussex hampshire yorkshire lancashire cheshire devon cornwall
    midlands england scotland wales uk ireland dublin cork galway limerick new_york nyc brooklyn manhattan
    bronx los_angeles chicago houston phoenix philadelphia san_antonio san_diego dallas austin jacksonville
    fort_worth columbus charlotte san_francisco indianapolis seattle denver washington boston el_paso
    nashville detroit portland las_vegas memphis louisville baltimore milwaukee albuquerque tucson fresno
    sacramento kansas_city atlanta omaha raleigh miami oakland minneapolis tulsa tampa orlando new_orleans
    cleveland pittsburgh cincinnati st_louis salt_lake_city richmond buffalo boise madison alabama alaska
    arizona arkansas california colorado connecticut delaware florida georgia hawaii idaho illinois indiana
    iowa kansas kentucky louisiana maine maryland massachusetts michigan minnesota mississippi missouri
    montana nebraska nevada new_hampshire new_jersey new_mexico north_carolina north_dakota ohio oklahoma
    oregon pennsylvania rhode_island south_carolina south_dakota tennessee texas utah vermont virginia
    wisconsin wyoming usa canada toronto vancouver montreal calgary ottawa edmonton australia sydney melbourne
    brisbane perth adelaide canberra auckland wellington india mumbai delhi bangalore bengaluru hyderabad
    chennai kolkata pune ahmedabad gurgaon gurugram noida jaipur singapore dubai johannesburg cape_town
    nairobi lagos manila berlin munich paris amsterdam lisbon warsaw"""
