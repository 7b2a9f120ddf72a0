"""Large towns and regions, which titles often name."""

PLACES = """catalunya girona lleida tarragona hospitalet badalona terrassa sabadell mataro santa_coloma reus
    sant_cugat cornella sant_boi rubi manresa vilanova viladecans castelldefels el_prat granollers cerdanyola
    mollet vic figueres blanes lloret igualada vilafranca olot tortosa martorell sitges salou valls amposta
    banyoles berga alacant castello elx gandia eivissa manacor andorra"""
