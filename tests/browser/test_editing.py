import io

from PIL import Image
from playwright.sync_api import expect

from tests.support.programs import run_tenquiz
from tests.support.server import serving

WORKSHEET = """1．中国的首都是哪里？
A．上海 B．北京
【答案】B
2．一支笔3元，4支笔多少元？
【答案】12
【解析】单价乘数量。
3．没有答案的题
"""


def test_teacher_pastes_a_worksheet_edits_a_question_and_tries_its_topic(visit, tmp_path):
    home, picture = tmp_path / "home", io.BytesIO()
    Image.new("RGB", (40, 40)).save(picture, "PNG")
    account = ("createsuperuser", "--noinput", "--username=teacher", "--email=")
    run_tenquiz(home, *account, DJANGO_SUPERUSER_PASSWORD="secret")
    with serving(home) as server:
        teacher = visit(server, url=f"{server.url}admin/content/question/")
        page = teacher.page
        page.get_by_label("Username").fill("teacher")
        page.get_by_label("Password").fill("secret")
        page.get_by_role("button", name="Log in").click()

        page.get_by_role("link", name="Import questions").click()
        page.get_by_label("Or paste questions").fill(WORKSHEET)
        page.locator("#content .default").click()
        expect(page.get_by_text("The question has no answer.")).to_be_visible()
        page.get_by_role("button", name="Import questions").click()

        page.get_by_role("link", name="一支笔3元").click()
        page.locator("#id_text").fill("一支笔3元，$2^2$ 支笔多少元？")
        preview = page.frame_locator("iframe.learner-view")
        expect(preview.locator("math")).to_be_visible()
        page.get_by_label("Try an answer").fill("不是7，是十二")
        expect(page.locator("#reading")).to_contain_text("Correct")
        level = page.locator("#id_level").input_value()
        page.locator("#id_level").select_option("check")
        expect(page.get_by_text("A good check")).to_be_visible()
        expect(page.get_by_text("Add a hint")).to_be_hidden()
        expect(page.get_by_text("Check this step")).to_be_hidden()
        page.locator("#id_level").select_option(level)
        expect(page.get_by_text("Add a hint")).to_be_visible()
        page.get_by_role("heading", name="Figure").click()
        upload = {"name": "pens.png", "mimeType": "image/png", "buffer": picture.getvalue()}
        page.locator("input[type=file]").set_input_files(upload)
        expect(page.locator("#problems")).to_contain_text("needs a description")
        page.get_by_label("Description of the picture").fill("四支笔")
        expect(page.locator("#passes")).to_be_visible()
        page.get_by_role("button", name="Save and continue editing").click()

        page.get_by_role("link", name="History").click()
        expect(page.get_by_text("Version 2")).to_be_visible()
        page.go_back()
        page.get_by_role("link", name="Open its topic").click()
        with page.context.expect_page() as opened:
            page.get_by_role("button", name="Try this topic").last.click()
        teacher.page = opened.value
        teacher.wait_for()
        expect(teacher.page.locator("#question")).to_contain_text("中国的首都")
        teacher.page.get_by_role("button", name="跳过", exact=True).click()
        teacher.page.get_by_role("button", name="确定跳过").click()
        figure = teacher.page.locator("#question").get_by_alt_text("四支笔")
        expect(figure).to_have_js_property("naturalWidth", 40)
