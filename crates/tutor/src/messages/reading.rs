//! What is said of a mistake in a model's text.

use vw_language::Mistake;

use super::Wording;
use crate::views::Code;

pub(crate) fn code(mistake: Mistake) -> Code {
    use Mistake::*;
    match mistake {
        Undeclared | UndeclaredLike | DeclaredLater | NotPoint | NotCoord | NotWheel | NoBody | NoMember => {
            Code::UnknownName
        }
        Dimension | DimensionHidden | NoUnit | Exponent | BareAngle | HiddenUnit | HiddenName
        | UnknownHidden | DividedUnit => Code::Dimension,
        UnusedUnknown => Code::Indeterminate,
        TooMany | TooLong | TooDeep => Code::TooLarge,
        _ => Code::Syntax,
    }
}

#[rustfmt::skip]
pub(crate) fn wording(mistake: Mistake) -> Wording {
    use Mistake::*;
    match mistake {
        Empty => ["The model has no points. Start with a line such as `point A = (0, 0)`.",
            "模型中还没有点。请先写一行，如 `point A = (0, 0)`。"],
        NotText => ["This is not UTF-8 text. Save the model as plain text, in the UTF-8 encoding.",
            "这不是 UTF-8 文本。请将模型另存为 UTF-8 编码的纯文本。"],
        Character => ["`{0}` has no meaning here. Remove it, or put `#` before a remark.",
            "字符 `{0}` 在此没有意义。请删去；若是注释，请在前面加 `#`。"],
        OpenQuote => ["This text does not end. Close it with `\"`.", "引号没有闭合，请在末尾补上 `\"`。"],
        CommaInNumber => ["A number cannot have a comma. Write `1.5` or `1500`.", "数字中不能有逗号，请写成 `1.5` 或 `1500`。"],
        Statement => ["No statement starts with `{0}`. Begin with a word such as `let`, `point`, `rod`, `force` or `find`; a remark begins with `#`.",
            "没有以 `{0}` 开头的语句。语句应以 `let`、`point`、`rod`、`force`、`find` 等开头，注释以 `#` 开头。"],
        StatementLike => ["No statement starts with `{0}`. Did you mean `{1}`?", "没有以 `{0}` 开头的语句。是否应为 `{1}`？"],
        Expected => ["Expected {1} here. For example: `{0}`.", "此处应为 {1}。例如：`{0}`。"],
        ExpectedValue => ["A value is missing here. For example: `{0}`.", "此处缺少数值或表达式。例如：`{0}`。"],
        ExpectedName => ["A name is missing here. For example: `{0}`.", "此处缺少名称。例如：`{0}`。"],
        Leftover => ["`{0}` does not belong here. Write one statement to a line, such as `{1}`.",
            "`{0}` 是多余的。每行只写一条语句，例如：`{1}`。"],
        NoBrackets => ["`{0}` needs brackets: write `{0}(…)`.", "`{0}` 后面要加括号，请写成 `{0}(…)`。"],
        NeedVector => ["This is a number, but a vector is needed. Write `(x, y)`, or a point's name.",
            "此处需要矢量而不是数。请写 `(x, y)` 或点的名称。"],
        NeedScalar => ["This is a vector, but a number is needed. Take a part of it, as in `A.x` or `len(B - A)`.",
            "此处需要数而不是矢量。可取其分量或长度，如 `A.x`、`len(B - A)`。"],
        MixedSpace => ["Vectors of two and of three components are mixed. Give them all the same number, and write decimals with a point.",
            "二维矢量与三维矢量不能混用。请统一分量个数；小数点要用 `.`。"],
        PlaneOnly => ["`{0}` works only in a plane. Give the points two coordinates, or do without it.",
            "`{0}` 只适用于平面问题。请改用二维坐标，或不用它。"],
        Redeclared => ["`{0}` is already declared on line {1}. Choose another name.", "`{0}` 已在第 {1} 行声明，请换一个名称。"],
        Undeclared => ["`{0}` is not declared. Declare it above with `let`, `coord` or `point`; for an unknown load, add `find {0}`.",
            "`{0}` 尚未声明。请先用 `let`、`coord` 或 `point` 声明；若是待求的载荷，请加一行 `find {0}`。"],
        UndeclaredLike => ["`{0}` is not declared. Did you mean `{1}`?", "`{0}` 尚未声明。是否应为 `{1}`？"],
        DeclaredLater => ["`{0}` is used before it is declared. Move line {1} above this one.", "`{0}` 须先声明后使用。请把第 {1} 行移到本行之前。"],
        NotPoint => ["`{0}` is not a point. Name one that a `point` line declares.", "`{0}` 不是点。请写用 `point` 声明过的点。"],
        NotCoord => ["`{0}` is not a generalized coordinate. Declare it with `coord`.", "`{0}` 不是广义坐标。请用 `coord` 声明它。"],
        NotWheel => ["No wheel has its centre at `{0}`. Add `wheel {0} radius …`.", "没有以 `{0}` 为轮心的轮。请加一行 `wheel {0} radius …`。"],
        SecondWheel => ["There is already a wheel at `{0}`. Give this one a centre of its own at the same place; if they turn together, add `with {0}` and `weld {0}`.", "`{0}` 处已有一个轮。请在同一位置另设一点作为此轮的轮心；若两轮固连，再加上 `with {0}` 和 `weld {0}`。"],
        RepeatedPoint => ["`{0}` comes twice. Name each point once.", "`{0}` 出现了两次，每个点只能写一次。"],
        NoBody => ["No body goes through `{0}`. List each such point in its `rod`, `beam` or `plate`.",
            "没有经过 `{0}` 的刚体。请把相应的点写进 `rod`、`beam` 或 `plate`。"],
        SeveralBodies => ["Several bodies meet at `{0}`. Say which is meant, as in `{1}`.", "`{0}` 处有多个刚体，请加以明确，例如：`{1}`。"],
        NothingToWeld => ["A weld needs two bodies that share `{0}`. List it in both.", "刚结点须连接两个刚体。请把 `{0}` 同时写进这两个刚体。"],
        Smooth => ["A `{0}` takes no `friction`. Only a `slider` and a `sleeve` do; for a rough guide, use two sliders.", "`{0}` 不能带 `friction`。只有 `slider` 和 `sleeve` 可以有摩擦；粗糙的导轨请用两个 `slider` 表示。"],
        ConstraintOnly => ["`{0}` can be used only in a `constraint`.", "`{0}` 只能用在 `constraint` 中。"],
        ConstraintWithoutPoints => ["A constraint has to be written in points, as in `A.x` or `len(B - A)`, and without any `coord`.",
            "约束方程要用点的坐标（如 `A.x`、`len(B - A)`）来写，不能含 `coord`。"],
        NonlinearRates => ["A constraint has to be linear in the velocities. Do not multiply or nest `rate`s.",
            "约束方程对速度须是线性的，`rate` 不能相乘或嵌套。"],
        MisplacedUnknown => ["The unknown `{0}` can stand only in the size of a load. To find it here, give it a first guess: `let {0} = …`.",
            "未知量 `{0}` 只能出现在载荷的大小中。若要在此处求它，请先给一个初值：`let {0} = …`。"],
        NotConstant => ["This value cannot depend on points, coordinates or unknowns. Use numbers and givens.",
            "此值不能依赖于点、广义坐标或未知量，只能用数和已知量。"],
        Undefined => ["This has no finite value. Look for a division by zero, the root of a negative number, or a huge power.",
            "此式没有有限的值。请检查是否除以零、对负数开方或幂次过大。"],
        EmptyRange => ["This range is empty. Write the lower end first.", "此范围是空的，请先写下限，再写上限。"],
        Dimension => ["The units disagree: this is in `{0}`, where `{1}` is needed.", "量纲不符：此处的单位是 `{0}`，而应为 `{1}`。"],
        DimensionHidden => ["The units disagree: this is in `{0}`, where `{1}` is needed. `{2}` is read as your name, not as the unit: rename it, or put the value in a `let`.",
            "量纲不符：此处的单位是 `{0}`，而应为 `{1}`。这里的 `{2}` 被当作名称而不是单位，请改名，或把该值写进 `let`。"],
        NoUnit => ["This number has no unit, but the rest of the model has. Give it one, such as `{0}`.",
            "此数没有单位，而模型的其他部分有。请补上单位，如 `{0}`。"],
        Exponent => ["A quantity with a unit can be raised only to a plain number, such as 2 or 1/2.", "带单位的量，其指数只能是 2、1/2 这样的常数。"],
        BareAngle => ["This is used as an angle: is it in degrees or radians? Add `deg` or `rad`.", "此数用作角度，是度还是弧度？请加上 `deg` 或 `rad`。"],
        HiddenUnit => ["`{0}` is read as your name here, not as the unit. If you meant the unit, rename it; if not, write `*{0}`.",
            "这里的 `{0}` 被当作名称而不是单位。若指单位，请改名；否则请写成 `*{0}`。"],
        HiddenName => ["`{0}` is read as the unit here, not as your name. If you meant the name, write `*{0}`.", "这里的 `{0}` 被当作单位而不是名称。若指名称，请写成 `*{0}`。"],
        UnknownHidden => ["`{0}` is read as your unknown here, not as the unit. Rename the unknown, or put the value in a `let`.", "这里的 `{0}` 被当作未知量而不是单位。请给未知量改名，或把该值写进 `let`。"],
        DividedUnit => ["This divides by the unit `{0}` too. For a fraction of it, use brackets: `(1/2) {0}`.", "此式把单位 `{0}` 也放进了分母。若指它的几分之几，请加括号：`(1/2) {0}`。"],
        NotFindable => ["`{0}` cannot be found, since other names define it. Ask for one of those.", "`{0}` 由其他名称定义，不能直接求。请改求其中的某一个。"],
        UnusedUnknown => ["No load uses `{0}`, so nothing decides it. Use it in a load, or say what it is: `find {0} = reaction …`.",
            "`{0}` 没有出现在任何载荷中，无从确定。请在载荷中使用它，或写明它是什么：`find {0} = reaction …`。"],
        NoMember => ["No rod, spring or cord runs between `{0}`. Name the two ends of one, or a wheel's centre.",
            "`{0}` 之间没有杆、弹簧或绳。请写出它的两个端点（或轮心）。"],
        NoSection => ["No beam has a section `{0} {1}`. List `{1}` in the beam, or take the other side of it.",
            "没有哪根梁有 `{0} {1}` 这个截面。请把 `{1}` 写进梁中，或改取它的另一侧。"],
        NotOnBody => ["`{0}` is not on this body. Name one of the bodies that meet there.", "`{0}` 不在此刚体上。请写在该点相连的某个刚体。"],
        TooMany => ["The model is too large: `{1}` passes the limit of {0}. Split it into smaller ones.", "模型过大：`{1}` 超过了上限 {0}。请拆成几个较小的模型。"],
        TooLong => ["The text is too long: the limit is {0} bytes.", "文本过长，上限为 {0} 字节。"],
        TooDeep => ["This is nested more than {0} deep. Name its parts with `let`.", "嵌套超过了 {0} 层。请用 `let` 分步写出。"],
    }
}
