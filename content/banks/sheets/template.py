"""The sheet that a teacher downloads and fills in."""

import io

from django.utils.translation import gettext as _

from content.banks.sheets.writer import write_table
from content.errors import InputError
from content.spec import Language

# Cells are separated by bars. The first line is the header.
_SHEETS: dict[Language, tuple[str, ...]] = {
    "en": (
        "question|answer|option A|option B|option C|option D|unit|steps|hints|category|difficulty"
        "|level",
        "A pen costs 3 yuan. What do 4 pens cost?|12|||||yuan|Each pen costs the same, so multiply."
        "\n3 × 4 = 12.|What would 2 pens cost?|Mathematics / Unit prices|1|basic",
        "Six pens cost 15 yuan. What do 10 pens cost?|25|||||yuan|One pen costs 15 ÷ 6 = 2.5 yuan."
        "\n2.5 × 10 = 25.|Start with the price of one pen.|Mathematics / Unit prices|3|advanced",
        "Four pens cost 14 yuan. What do 6 pens cost?|21|||||yuan|14 ÷ 4 × 6 = 21.||"
        "Mathematics / Unit prices|2|check",
        "A tap fills 18 litres in 4 minutes. How many litres does it fill in 10 minutes?|45|||||"
        "litres|18 ÷ 4 × 10 = 45.||Mathematics / Unit prices|3|check",
        "Eight stamps cost 12 yuan. How many stamps can you buy with 30 yuan?|20||||||"
        "One costs 12 ÷ 8 = 1.5 yuan.\n30 ÷ 1.5 = 20.||Mathematics / Unit prices|4|check",
        "What do we call the change from a liquid to a solid?|freezing||||||||"
        "Chemistry / Changes of state|1|basic",
        "Which change of state takes in heat?|C|Freezing|Condensing|Evaporating|||"
        "Particles need energy to move apart.||Chemistry / Changes of state|3|advanced",
    ),
    "zh": (
        "题目|答案|选项A|选项B|选项C|选项D|单位|解析|提示|分类|难度|级别",
        "一支笔 3 元，4 支笔多少元？|12|||||元|每支笔价钱相同，用乘法。\n3 × 4 = 12。|"
        "2 支笔多少元？|数学 / 单价|1|基础",
        "6 支笔 15 元，10 支笔多少元？|25|||||元|一支笔 15 ÷ 6 = 2.5 元。\n2.5 × 10 = 25。|"
        "先求一支笔的价钱。|数学 / 单价|3|进阶",
        "4 支笔 14 元，6 支笔多少元？|21|||||元|14 ÷ 4 × 6 = 21。||数学 / 单价|2|检测题",
        "水龙头 4 分钟放水 18 升，10 分钟放水多少升？|45|||||升|18 ÷ 4 × 10 = 45。||"
        "数学 / 单价|3|检测题",
        "8 枚邮票 12 元，30 元能买多少枚？|20||||||一枚 12 ÷ 8 = 1.5 元。\n30 ÷ 1.5 = 20。||"
        "数学 / 单价|4|检测题",
        "物质从液态变成固态叫作什么？|凝固||||||||化学 / 物态变化|1|基础",
        "下列哪种物态变化要吸热？|C|凝固|液化|汽化|||粒子彼此远离需要能量。||"
        "化学 / 物态变化|3|进阶",
    ),
}


def write_template(format: str, language: Language) -> bytes:
    """A sheet to fill in, as "xlsx" or "csv", with example rows."""
    if format not in ("xlsx", "csv"):
        raise InputError(_("The template can be written as xlsx or csv."))
    header, *rows = (line.split("|") for line in _SHEETS[language])
    file = io.BytesIO()
    write_table(header, rows, format, file)
    return file.getvalue()
