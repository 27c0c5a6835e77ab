"""Units of measurement in English and Chinese, and exact conversion between them."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import product


@dataclass(frozen=True, slots=True)
class Unit:
    """A value in this unit is `value * size + offset` in base units."""

    size: Fraction
    dimension: frozenset[tuple[str, int]]
    offset: Fraction = Fraction(0)

    def times(self, other: "Unit", power: int) -> "Unit":
        powers = Counter(dict(self.dimension))
        powers.update({base: n * power for base, n in other.dimension})
        dimension = frozenset((base, n) for base, n in powers.items() if n)
        return Unit(self.size * other.size**power, dimension)


# What a spelling may mean: 分 is a minute, a fen or a mark; a pound is mass or money.
Meanings = tuple[Unit, ...]

_ENERGY = "kg m2 s-2"
_TABLE = {
    "m": """1 m meter metre 米 公尺; 1e3 km kilometer kilometre 千米 公里; .1 dm decimeter 分米;
        .01 cm centimeter centimetre 厘米 公分; 1e-3 mm millimeter millimetre 毫米;
        1e-6 μm um micrometer micrometre micron 微米; 1e-9 nm nanometer nanometre 纳米;
        .0254 in inch inches 英寸; .3048 ft foot feet 英尺; .9144 yd yard 码;
        1609.344 mi mile 英里""",
    "m2": "1e4 ha hectare 公顷; 4046.8564224 acre 英亩; 2000/3 亩",
    "m3": """1e-3 L liter litre 升 公升; 1e-6 mL cc milliliter millilitre 毫升;
        1e-9 μL microliter microlitre 微升;
        .003785411784 gal gallon 加仑""",
    "kg": """1 kg kilogram kilo 千克 公斤; 1e-3 g gram 克; 1e-6 mg milligram 毫克; .5 斤;
        1e-9 μg ug mcg microgram 微克;
        1e3 t tonne ton 吨; .45359237 lb lbs pound 磅; .028349523125 oz ounce 盎司""",
    "s": """1 s sec second 秒 秒钟; 1e-3 ms millisecond 毫秒; 60 min minute 分钟 分;
        1e-6 μs microsecond 微秒; 1e-9 ns nanosecond 纳秒;
        3600 h hr hrs hour 小时 时 钟头; 86400 day 天; 604800 week 周 星期""",
    "month": "1 month 月; 12 yr year 年 岁",
    "m s-1": "1 ms^-1 ms-1; 5/18 kph kmh kmph 码; .44704 mph",
    "s-1": "1 Hz hertz 赫兹 赫; 1e3 kHz kilohertz 千赫; 1e6 MHz megahertz; 1e9 GHz gigahertz",
    "kg m s-2": "1 N newton 牛 牛顿; 1e3 kN kilonewton 千牛",
    _ENERGY: """1 J joule 焦 焦耳; 1e3 kJ kilojoule 千焦; 1e6 MJ megajoule; 3600 Wh;
        3.6e6 kWh 千瓦时 度; 4.184 cal calorie 卡 卡路里; 4184 kcal kilocalorie 千卡;
        1.602176634e-19 eV""",
    "kg m2 s-3": "1 W watt 瓦 瓦特; 1e3 kW kilowatt 千瓦; 1e6 MW megawatt; 1e-3 mW milliwatt",
    "kg m-1 s-2": "1 Pa pascal 帕 帕斯卡; 1e3 kPa kilopascal 千帕; 1e6 MPa; 101325 atm",
    "A": "1 A amp ampere 安 安培; 1e-3 mA milliamp 毫安; 1e-6 μA microamp 微安",
    "A s": "1 C coulomb 库仑",
    "kg m2 s-3 A-1": "1 V volt 伏 伏特; 1e3 kV kilovolt 千伏; 1e-3 mV millivolt 毫伏",
    "kg m2 s-3 A-2": "1 Ω ohm 欧 欧姆; 1e3 kΩ kilohm 千欧",
    "mol": "1 mol mole 摩尔 摩; 1e-3 mmol millimole 毫摩尔",
    "mol m-3": "1e3 M molar",
    "K": "1 K kelvin 开尔文",
    "angle": f"1 ° deg degree 度; {180 / math.pi} rad radian 弧度",
    "bit": """1 bit 比特 位; 8 B byte 字节; 8e3 kB kilobyte; 8e6 MB Mb mb megabyte 兆字节;
        1e6 Mbit Mb mb megabit 兆比特; 8e9 GB gigabyte; 8192 KiB; 8388608 MiB""",
    "dollar": "1 $ dollar buck USD 美元 美金; .01 ¢ cent 美分",
    "yuan": "1 ¥ yuan RMB CNY 元 块 块钱 元钱; .1 角 毛; .01 分",
    "euro": "1 € euro EUR 欧元; .01 cent",
    "sterling": "1 £ pound GBP 英镑; .01 pence",
    "mark": "1 分",
}
_CELSIUS = Unit(Fraction(1), frozenset({("K", 1)}), Fraction("273.15"))
_FAHRENHEIT = Unit(Fraction(5, 9), _CELSIUS.dimension, Fraction("459.67") * 5 / 9)
_SCALES = {
    _CELSIUS: "°C,° C,C,celsius,degree celsius,degrees celsius,degrees C,deg C,摄氏度,度,°,degree",
    _FAHRENHEIT: "°F,° F,F,fahrenheit,degrees fahrenheit,degrees F,deg F,华氏度,°,degree",
}


def _build() -> dict[str, Meanings]:
    units: dict[str, Meanings] = {}
    for bases, rows in _TABLE.items():
        powers = re.findall(r"([A-Za-z]+)(-?[0-9])?", bases)
        dimension = frozenset((base, int(power or 1)) for base, power in powers)
        for size, *names in map(str.split, rows.split(";")):
            for name in names:
                units[name] = (*units.get(name, ()), Unit(Fraction(size), dimension))
    for scale, spellings in _SCALES.items():
        for name in spellings.split(","):
            units[name] = (*units.get(name, ()), scale)
    units |= {f"{n}s": unit for n, unit in units.items() if re.fullmatch("[a-z]{3,}|kg|km", n)}
    # Case is forgiven (5 KG, 10 n) unless the table has that very spelling (mW and MW).
    folded = {name.lower(): unit for name, unit in units.items() if name not in ("A", "B")}
    return folded | units | {"M": units["M"] + units["m"]}


_UNITS = _build()
_ODD_NAMES = sorted((n for n in _UNITS if not re.fullmatch("[A-Za-z]+", n)), key=len, reverse=True)
_FACTOR = re.compile(
    rf"""(?P<before>square\ |sq\.?\ ?|cubic\ |平方|立方|二次方)?
    (?P<name>(?:{"|".join(map(re.escape, _ODD_NAMES))})(?!(?<=[a-z])[a-z])|[a-z]{{1,12}}+(?!'))
    (?:\^\(?(?P<power>-?[1-4])\)?|(?P<digit>-?[1-3])(?![0-9.]|\ ?[a-z])
      |\ (?P<after>squared|cubed)|(?P<han>的?平方))?""",
    re.VERBOSE | re.I,
)
_POWERS = {"sq": 2, "cu": 3, "平方": 2, "立方": 3, "二次": 2, "的平": 2}
_LEAD = re.compile(r"(?: of an? | |-(?=[a-z]{3}))?(?:个(?=[小月星钟]))?")
_LINK = re.compile(r"(?P<per> ?/ ?| per | an? (?=hour|second|minute)|每)| ?\* ?| ")
_INCHES = re.compile(r"in(?! ?[A-Za-z0-9])")
_ONE = Unit(Fraction(1), frozenset())


def read_unit(text: str, start: int) -> tuple[int, Meanings, Meanings] | None:
    """Where the unit at `start` ends, what it may mean, and what its first factor may mean."""
    lead = _LEAD.match(text, start)
    first = _read_factor(text, lead.end() if lead else start)
    if not first:
        return None
    end, meanings = first
    for _ in range(4):
        link = _LINK.match(text, end)
        factor = link and _read_factor(text, link.end())
        # "5 m long" and "3 days a week" go on in words; "kg m/s" goes on in symbols.
        if not link or not factor or (link[0] == " " and not _is_symbol(text, link.end(), factor)):
            break
        power = -1 if link["per"] else 1
        end = factor[0]
        meanings = tuple(a.times(b, power) for a, b in product(meanings, factor[1]))[:8]
    return end, meanings, first[1]


def _is_symbol(text: str, start: int, factor: tuple[int, Meanings]) -> bool:
    return bool(re.fullmatch(r"(?:m|s|kg|K|mol|h)(?:\^?\(?-?[0-9]\)?)?", text[start : factor[0]]))


def _read_factor(text: str, start: int) -> tuple[int, Meanings] | None:
    match = _FACTOR.match(text, start)
    if not match or (match["name"] == "in" and not _INCHES.match(text, match.start("name"))):
        return None
    meanings = _UNITS.get(match["name"]) or _UNITS.get(match["name"].lower())
    if not meanings:
        return None
    if not match["name"].isascii() and match["digit"]:
        return match.end("name"), meanings  # 1小时3分 goes on with another amount.
    word = match["before"] or match["after"] or match["han"] or ""
    power = int(match["power"] or match["digit"] or _POWERS.get(word[:2].lower(), 1))
    if power != 1:
        meanings = tuple(_ONE.times(unit, power) for unit in meanings)
    return match.end(), meanings


def parse_unit(name: str) -> Meanings:
    """Nothing for a unit that only names what is counted, such as "apples"."""
    found = read_unit(name, 0)
    return found[1] if found and found[0] == len(name) else ()


def convert(value: Fraction, source: Meanings, target: Meanings) -> Fraction | None:
    """None when the two measure different things."""
    if set(source) & set(target):
        return value
    for old, new in product(source, target):
        if old.dimension == new.dimension:
            return (value * old.size + old.offset - new.offset) / new.size
    return None
