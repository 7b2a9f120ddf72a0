"""Function words and inflection."""

# Not `ti` or `eso`: in ads they are TI and the school certificate ESO.
STOP_WORDS = """a al algo algun alguna algunas alguno algunos ambos ante asi aun aunque cada como con
    contra cual cuales cualquier cuando cuya cuyo de del demas desde donde durante e el ella ellas ello
    ellos en entre era eres es esa esas ese esos esta estamos estan estar estara estas este esto estos
    etc fue ha haber habra hacia han has hasta hay la las le les lo los mas me mediante menos mi misma
    mismas mismo mismos mucho muy ni no nos nosotros nuestra nuestras nuestro nuestros o os otra otras
    otro otros para pero por porque pues que quien se sea sean segun ser sera seran si sido siendo sin
    sino sobre somos son su sus tal tales tambien tan tanto te tener tenga tengan tiene tienes toda
    todas todo todos tras tu tus u un una unas uno unos y y/o ya"""
INFLECTION = (
    ("s", r"(?<=[aeo])s$", ""),
    ("e", r"(?<=...e)se$", ""),  # `ingleses` goes the way of `inglés`.
    ("e", r"ce$", "z"),
    ("e", r"(?<=[dlnrjyz])(?<!ll)(?<!rr)e$", ""),
    # Only endings of adjectives and trades lose their gender: `puerto` and `puerta` are different words.
    ("a", r"a(?<=..[dts]ora)$", ""),
    ("a", r"a$(?:(?<=..(?:ic|iv|ad|id|er|os|og|in|an|nu)a)|(?<=.(?:ari|ori|nom|ect|ern)a)|(?<=^moza))", "o"),
)
# The second half are subjects and things that only look like the feminine of another word.
IRREGULAR = """jefa:jefe dependienta:dependiente ayudanta:ayudante oficiala:oficial mese:mes paise:pais
    gase:gas autobuse:autobus calzada:calzada carretera:carretera cartera:cartera cocina:cocina
    maquina:maquina medicina:medicina oficina:oficina partida:partida politica:politica"""
SUFFIX = r"(?:[ai]mient.|[ai]?cion|[aei]dor|[ai]d.|[ai]?tiv.|[ai]nd.|idad|mente|[aei]r|[aeo])"
AND = "y"
SPLIT_ENDINGS = "a as o os"
