<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>coif::AnimationActions</name>
    <message>
        <source>&amp;Key Position and Rotation</source>
        <translation>位置と回転にキーを設定(&amp;K)</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Keys the selected entity at the playhead. From then on, moving it sets keys.</source>
        <translation>選択中のエンティティに、再生ヘッドの位置でキーを設定します。以降は動かすたびにキーが設定されます。</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>再生／一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Runs the timeline, the wind and the hair.</source>
        <translation>タイムライン、風、ヘアを動かします。</translation>
    </message>
    <message>
        <source>Go to the &amp;Start</source>
        <translation>先頭へ移動(&amp;S)</translation>
    </message>
    <message>
        <source>With the hair at rest.</source>
        <translation>ヘアはレスト状態に戻ります。</translation>
    </message>
    <message>
        <source>Goes to a key of the selection or of the environment.</source>
        <translation>選択対象または環境のキーに移動します。</translation>
    </message>
    <message>
        <source>Pre&amp;vious Key</source>
        <translation>前のキー(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Key</source>
        <translation>次のキー(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>ループ(&amp;L)</translation>
    </message>
    <message>
        <source>Starts over at the end of the timeline.</source>
        <translation>タイムラインの終端で先頭に戻ります。</translation>
    </message>
    <message>
        <source>&amp;Reset Simulation</source>
        <translation>シミュレーションをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Puts the hair back at rest.</source>
        <translation>ヘアをレスト状態に戻します。</translation>
    </message>
    <message>
        <source>S&amp;ettle</source>
        <translation>なじませ(&amp;E)</translation>
    </message>
    <message>
        <source>Lets the selected groom fall under its own weight, and keeps that as a new layer.</source>
        <translation>選択中のグルームを自重で垂らし、その形を新しいレイヤーとして保持します。</translation>
    </message>
    <message>
        <source>Keep P&amp;ose</source>
        <translation>ポーズを保持(&amp;O)</translation>
    </message>
    <message>
        <source>Keeps the selected groom as it is blown or swung now, as a new layer.</source>
        <translation>選択中のグルームの、なびいたり揺れたりしている現在の形を、新しいレイヤーとして保持します。</translation>
    </message>
    <message>
        <source>The shape is in a new layer, whose weight fades it.</source>
        <translation>形状を新しいレイヤーに記録しました。ウェイトで効き具合を調整できます。</translation>
    </message>
</context>
<context>
    <name>coif::Autosave</name>
    <message>
        <source>Recovered. Save to keep it.</source>
        <translation>復元しました。残すには保存してください。</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation>復元用のコピーを作成できないため、こまめに保存してください。%1</translation>
    </message>
</context>
<context>
    <name>coif::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…ほか %n 件。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coif::BenchmarkPanel</name>
    <message>
        <source>Live</source>
        <translation>ライブ</translation>
    </message>
    <message>
        <source>Measure and Fit</source>
        <translation>計測と調整</translation>
    </message>
    <message>
        <source>Budget, ms</source>
        <translation>バジェット（ms）</translation>
    </message>
    <message>
        <source>What the budget is for</source>
        <translation>バジェットの対象</translation>
    </message>
    <message>
        <source>for the hair</source>
        <translation>ヘアのみ</translation>
    </message>
    <message>
        <source>for the frame</source>
        <translation>フレーム全体</translation>
    </message>
    <message>
        <source>This device is the processor, so these are not a GPU&apos;s times.</source>
        <translation>このデバイスは CPU のため、表示されるのは GPU の時間ではありません。</translation>
    </message>
</context>
<context>
    <name>coif::CameraField</name>
    <message>
        <source>Remove the saved camera</source>
        <translation>保存済みカメラを削除</translation>
    </message>
    <message>
        <source>Save this view with the project…</source>
        <translation>この視点をプロジェクトに保存…</translation>
    </message>
    <message>
        <source>Saved cameras</source>
        <translation>保存済みカメラ</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>ビューポート</translation>
    </message>
    <message>
        <source>Camera %L1</source>
        <translation>カメラ %L1</translation>
    </message>
    <message>
        <source>Save Camera</source>
        <translation>カメラを保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>A saved camera needs a name.</source>
        <translation>カメラを保存するには名前が必要です。</translation>
    </message>
    <message>
        <source>There is a camera called “%1”.</source>
        <translation>「%1」というカメラはすでに存在します。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
</context>
<context>
    <name>coif::CaptureGallery</name>
    <message>
        <source>Compare with another capture. Ctrl-click one to make it B.</source>
        <translation>別のキャプチャと比較します。Ctrl+クリックしたものが B になります。</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>画像をコピー</translation>
    </message>
    <message>
        <source>Show it large</source>
        <translation>拡大表示</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>%1 をコピーしました</translation>
    </message>
    <message>
        <source>Earlier captures</source>
        <translation>過去のキャプチャ</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>画像を読み込み中</translation>
    </message>
    <message>
        <source>Show as &amp;A</source>
        <translation>A として表示(&amp;A)</translation>
    </message>
    <message>
        <source>Compare as &amp;B</source>
        <translation>B として比較(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Remove from the Gallery</source>
        <translation>ギャラリーから除外(&amp;R)</translation>
    </message>
</context>
<context>
    <name>coif::CapturePanel</name>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Capture To</source>
        <translation>キャプチャの保存先</translation>
    </message>
    <message>
        <source>Pictures (*.png *.exr)</source>
        <translation>画像 (*.png *.exr)</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>キャプチャ</translation>
    </message>
    <message>
        <source>Always Show the &amp;Capture&apos;s Frame</source>
        <translation>キャプチャの枠を常に表示(&amp;C)</translation>
    </message>
    <message>
        <source>More samples give smoother strands and take longer.</source>
        <translation>サンプル数を増やすとストランドがなめらかになりますが、時間がかかります。</translation>
    </message>
    <message>
        <source>Hides the sky and the backdrop. The sky still lights the scene.</source>
        <translation>空とバックドロップを隠します。空はそのままシーンを照らします。</translation>
    </message>
    <message>
        <source>Draws every strand as the viewport sees it, in its present pose.</source>
        <translation>ビューポートの視点から、現在のポーズですべてのストランドを描画します。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>静止画</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル数</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Choose a file for the capture.</source>
        <translation>キャプチャを保存するファイルを選んでください。</translation>
    </message>
    <message>
        <source>Each is written beside the picture: a.exr gets a.albedo.exr, and so on.</source>
        <translation>各パスは画像と同じ場所に書き出されます。a.exr なら a.albedo.exr のような名前になります。</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>Linear EXR</source>
        <translation>リニア EXR</translation>
    </message>
    <message>
        <source>PNG is what the viewport shows. EXR holds the scene&apos;s radiance, with no exposure or tone mapping.</source>
        <translation>PNG はビューポートの表示どおりの画像です。EXR は、露出やトーンマッピングを適用せずにシーンの放射輝度を保持します。</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>キャプチャ中</translation>
    </message>
    <message>
        <source>Captured %1</source>
        <translation>%1 にキャプチャしました</translation>
    </message>
</context>
<context>
    <name>coif::CardsDisplay</name>
    <message>
        <source>Making cards</source>
        <translation>カードを作成中</translation>
    </message>
</context>
<context>
    <name>coif::CharacterRows</name>
    <message>
        <source>Transforms and tiles</source>
        <translation>トランスフォームとタイル</translation>
    </message>
    <message>
        <source>Use the File&apos;s Weights</source>
        <translation>ファイルのウェイトを使う</translation>
    </message>
    <message>
        <source>Bind pose</source>
        <translation>バインドポーズ</translation>
    </message>
    <message>
        <source>As the file was saved</source>
        <translation>ファイル保存時のポーズ</translation>
    </message>
    <message>
        <source>The pose in which hair grows. Engines bind hair to the bind pose.</source>
        <translation>ヘアを生やすポーズです。エンジンはヘアをバインドポーズにバインドします。</translation>
    </message>
    <message>
        <source>Applies the file&apos;s texture transforms and UDIM tiles.</source>
        <translation>ファイルのテクスチャトランスフォームと UDIM タイルを適用します。</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>レストポーズ</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Blend shapes</source>
        <translation>ブレンドシェイプ</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>ファイルの指定どおり</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Smooths a coarse mesh, so that hair grows on the surface that will be rendered.</source>
        <translation>粗いメッシュを滑らかにし、レンダリングされる面に毛が生えるようにします。</translation>
    </message>
    <message>
        <source>The UVs that maps and exported roots use.</source>
        <translation>マップと書き出す毛根が使う UV です。</translation>
    </message>
    <message>
        <source>Colours and normal maps</source>
        <translation>色とノーマルマップ</translation>
    </message>
    <message>
        <source>Clips from Files</source>
        <translation>ファイルのクリップ</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Add Clips</source>
        <translation>クリップを追加</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Subdivide</source>
        <translation>細分割</translation>
    </message>
    <message>
        <source>UV set</source>
        <translation>UV セット</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>That of the textures</source>
        <translation>テクスチャと同じ</translation>
    </message>
</context>
<context>
    <name>coif::ClipBox</name>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>What the selected mesh plays: a clip of its file, or a test move.</source>
        <translation>選択中のメッシュが再生する内容です。ファイル内のクリップか、テストモーションを選べます。</translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation>テスト: %1</translation>
    </message>
    <message>
        <source>No clip</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>coif::ColorPicker</name>
    <message>
        <source>Hex code</source>
        <translation>16 進コード</translation>
    </message>
</context>
<context>
    <name>coif::ColorRampField</name>
    <message>
        <source>Click adds a key  ·  Drag moves it  ·  Double-click colours it  ·  Right-click removes it</source>
        <translation>クリックでキーを追加  ·  ドラッグで移動  ·  ダブルクリックで色を変更  ·  右クリックで削除</translation>
    </message>
</context>
<context>
    <name>coif::CommandSearch</name>
    <message>
        <source>Search commands, settings and presets</source>
        <translation>コマンド、設定、プリセットを検索</translation>
    </message>
    <message>
        <source>Command search</source>
        <translation>コマンド検索</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものがありません。</translation>
    </message>
</context>
<context>
    <name>coif::CompassDial</name>
    <message>
        <source>Drag around the dial to turn it</source>
        <translation>ダイヤルの周りをドラッグして回転</translation>
    </message>
</context>
<context>
    <name>coif::ConsolePanel</name>
    <message>
        <source>Scripts (*.txt)</source>
        <translation>スクリプト (*.txt)</translation>
    </message>
    <message>
        <source>The script so far</source>
        <translation>これまでのスクリプト</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>応答</translation>
    </message>
    <message>
        <source>Each edit appears here as the command that it ran.</source>
        <translation>編集するたびに、実行されたコマンドがここに表示されます。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Type a command, such as %1</source>
        <translation>コマンドを入力（例: %1）</translation>
    </message>
    <message>
        <source>Enter runs it  ·  Up and Down recall earlier commands</source>
        <translation>Enter で実行  ·  上下キーで以前のコマンドを呼び出し</translation>
    </message>
    <message>
        <source>R&amp;un Script…</source>
        <translation>スクリプトを実行(&amp;U)…</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>スクリプトを実行</translation>
    </message>
    <message>
        <source>Copy as Script</source>
        <translation>スクリプトとしてコピー</translation>
    </message>
    <message>
        <source>Save as S&amp;cript…</source>
        <translation>スクリプトとして保存(&amp;C)…</translation>
    </message>
    <message>
        <source>Save as Script</source>
        <translation>スクリプトとして保存</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Running commands</source>
        <translation>コマンドを実行中</translation>
    </message>
</context>
<context>
    <name>coif::Docks</name>
    <message>
        <source>&amp;Next Panel</source>
        <translation>次のパネル(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>前のパネル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
</context>
<context>
    <name>coif::EditQueue</name>
    <message>
        <source>Grooming</source>
        <translation>グルーミング中</translation>
    </message>
</context>
<context>
    <name>coif::EntityForm</name>
    <message>
        <source>Position along X, Y and Z</source>
        <translation>X、Y、Z 方向の位置</translation>
    </message>
    <message>
        <source>Rotation about X, Y and Z, in that order</source>
        <translation>X、Y、Z 軸の順に適用される回転</translation>
    </message>
    <message>
        <source>Scales the mesh. Its hair keeps its length.</source>
        <translation>メッシュをスケールします。ヘアの長さは変わりません。</translation>
    </message>
    <message>
        <source>Use the mesh&apos;s own surface</source>
        <translation>メッシュ本来の色を使用</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>影</translation>
    </message>
    <message>
        <source>Scale all three axes together</source>
        <translation>3 軸をまとめてスケール</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>The mesh&apos;s colour. Automatic shows its texture, or clay.</source>
        <translation>メッシュの色です。自動ではテクスチャを表示し、なければクレイになります。</translation>
    </message>
    <message>
        <source>Lets the mesh shade hair and other meshes.</source>
        <translation>メッシュがヘアや他のメッシュに影を落とすようにします。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>coif::ExportActions</name>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Export A&amp;gain to %1</source>
        <translation>%1 に再エクスポート(&amp;G)</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再エクスポート(&amp;G)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>エクスポート中</translation>
    </message>
    <message>
        <source>Nothing was exported, since another project was opened meanwhile.</source>
        <translation>その間に別のプロジェクトが開かれたため、エクスポートされませんでした。</translation>
    </message>
    <message>
        <source>Exported %1: %2</source>
        <translation>%1 をエクスポートしました: %2</translation>
    </message>
</context>
<context>
    <name>coif::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>エクスポート先</translation>
    </message>
    <message numerus="yes">
        <source>All %n groom(s)</source>
        <translation>
            <numerusform>すべてのグルーム（%n 個）</numerusform>
        </translation>
    </message>
    <message>
        <source>At rest, in the entity&apos;s space</source>
        <translation>レスト状態（エンティティ空間）</translation>
    </message>
    <message>
        <source>As simulated now, in world space</source>
        <translation>現在のシミュレーション状態（ワールド空間）</translation>
    </message>
    <message>
        <source>Groom</source>
        <translation>グルーム</translation>
    </message>
    <message>
        <source>A groom asset: strands and guides, in centimetres.</source>
        <translation>グルームアセット（ストランドとガイド、cm 単位）</translation>
    </message>
    <message>
        <source>Curves for Unity&apos;s hair package, in centimetres, with widths and root UVs.</source>
        <translation>Unity のヘアパッケージ用（センチメートル単位、太さと根元の UV 付き）</translation>
    </message>
    <message>
        <source>Curves in metres.</source>
        <translation>メートル単位のカーブ</translation>
    </message>
    <message>
        <source>Guides with their first two points pinned, and the bones that carry them.</source>
        <translation>最初の 2 点を固定したガイドと、それを動かすボーン</translation>
    </message>
    <message>
        <source>Triangles, for an engine that draws no strands.</source>
        <translation>ストランド非対応のエンジン用の三角形</translation>
    </message>
    <message>
        <source>Strands in any format, unit and up axis.</source>
        <translation>任意の形式、単位、上方向軸のストランド</translation>
    </message>
    <message>
        <source>The simulated hair in every frame, in world space.</source>
        <translation>全フレームのシミュレーション（ワールド空間）</translation>
    </message>
    <message>
        <source>Enable the USD Importer plugin, which also enables Groom. The file states its own unit and up axis. It gives a Groom asset, which you place yourself.</source>
        <translation>USD Importer プラグインを有効にします（Groom も有効になります）。単位と上方向軸はファイルに記録されています。Groom アセットが作成されるので、手動で配置してください。</translation>
    </message>
    <message>
        <source>Import with Scale Factor 0.01 and Import Curves on. In the Hair Asset (hair package 0.17 or later), keep positions in meters and diameters in centimeters, and set Root UV to Resolve From Curves. Raise Resample Resolution from 16 for curls.</source>
        <translation>Scale Factor を 0.01、Import Curves をオンにしてインポートします。Hair Asset（ヘアパッケージ 0.17 以降）では位置をメートル、直径をセンチメートルのままにし、Root UV を Resolve From Curves にします。カールがある場合は Resample Resolution を 16 より上げます。</translation>
    </message>
    <message>
        <source>File › Import › Wavefront, with Forward Axis -Z and Up Axis Y. The strands arrive as a mesh of edges, with no widths: USD keeps them.</source>
        <translation>File › Import › Wavefront（Forward Axis は -Z、Up Axis は Y）。ストランドは太さのないエッジのメッシュとして読み込まれます。USD なら太さが保持されます。</translation>
    </message>
    <message>
        <source>Enable the Groom and Alembic Groom Importer plugins. Under Conversion, set Rotation to 90, 0, 0 and Scale to 1, -1, 1.</source>
        <translation>Groom と Alembic Groom Importer のプラグインを有効にします。Conversion で Rotation を 90, 0, 0、Scale を 1, -1, 1 にします。</translation>
    </message>
    <message>
        <source>File › Import › Universal Scene Description, with Scale 1. Widths arrive as the radius, and root UVs as an attribute.</source>
        <translation>File › Import › Universal Scene Description（Scale は 1）。太さは半径として、根元の UV は属性として読み込まれます。</translation>
    </message>
    <message>
        <source>File › Import › Alembic, with Scale 1. Blender reads no root UVs from Alembic: USD keeps them.</source>
        <translation>File › Import › Alembic（Scale は 1）。Blender は Alembic から根元の UV を読み込みません。USD なら保持されます。</translation>
    </message>
    <message>
        <source>Load the .tfxbone with the .tfx: bones are matched by name. TressFX simulates every strand in the file, so fill the hair out with follow hairs, and set its radius there.</source>
        <translation>.tfx と一緒に .tfxbone を読み込みます。ボーンは名前で対応付けられます。TressFX はファイル内のすべてのストランドをシミュレーションするため、フォローヘアで毛量を補い、半径も TressFX 側で設定します。</translation>
    </message>
    <message>
        <source>Going to</source>
        <translation>出力先</translation>
    </message>
    <message>
        <source>Unreal Engine</source>
        <translation>Unreal Engine</translation>
    </message>
    <message>
        <source>Unity</source>
        <translation>Unity</translation>
    </message>
    <message>
        <source>Blender</source>
        <translation>Blender</translation>
    </message>
    <message>
        <source>TressFX</source>
        <translation>TressFX</translation>
    </message>
    <message>
        <source>A game mesh: cards, ribbons or a rig</source>
        <translation>ゲーム用メッシュ: カード、リボン、リグ</translation>
    </message>
    <message>
        <source>A plain strand file</source>
        <translation>汎用ストランドファイル</translation>
    </message>
    <message>
        <source>A simulation cache</source>
        <translation>シミュレーションキャッシュ</translation>
    </message>
    <message>
        <source>Several grooms become groups, where the format has them.</source>
        <translation>形式が対応していれば、複数のグルームはグループになります。</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>To be read by</source>
        <translation>対象ソフト</translation>
    </message>
    <message>
        <source>Any program</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>For the mesh&apos;s file: %L1 cm tall</source>
        <translation>メッシュのファイルに合わせる: 高さ %L1 cm</translation>
    </message>
    <message>
        <source>For the mesh as here: %L1 cm tall</source>
        <translation>現在のメッシュに合わせる: 高さ %L1 cm</translation>
    </message>
    <message>
        <source>The mesh has been scaled here. Hair that goes on the original must have the original&apos;s size.</source>
        <translation>このメッシュはスケールされています。元のメッシュに付けるヘアは、元のサイズにする必要があります。</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>What the destination expects</source>
        <translation>出力先に合わせる</translation>
    </message>
    <message>
        <source>Strands</source>
        <translation>ストランド</translation>
    </message>
    <message>
        <source>Guides only</source>
        <translation>ガイドのみ</translation>
    </message>
    <message>
        <source>Strands and guides</source>
        <translation>ストランドとガイド</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>An even share of the groom&apos;s.</source>
        <translation>グルームのストランドを均等に間引きます。</translation>
    </message>
    <message>
        <source>As they are</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>%L1 a strand</source>
        <translation>1 本あたり %L1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>ポイント数</translation>
    </message>
    <message>
        <source>Widths</source>
        <translation>太さ</translation>
    </message>
    <message>
        <source>The fibres&apos; own</source>
        <translation>繊維本来の太さ</translation>
    </message>
    <message>
        <source>Shows the cards beside the strands. A button under the viewport puts them away.</source>
        <translation>カードをストランドの横に表示します。ビューポート下のボタンで非表示にできます。</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Cards, with a baked atlas</source>
        <translation>カード（アトラスをベイク）</translation>
    </message>
    <message>
        <source>Ribbons, one a strand</source>
        <translation>リボン（ストランドごとに 1 枚）</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <translation>リボン数</translation>
    </message>
    <message>
        <source>So many of the strands are kept, and widened to cover as much as all.</source>
        <translation>この本数だけストランドを残し、元と同じだけ覆うように太くします。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>As drawn here</source>
        <translation>描画どおりの太さ</translation>
    </message>
    <message>
        <source>Coverage draws strands wider than the fibres are. At the fibres&apos; own widths, the hair looks thinner than it does here.</source>
        <translation>カバレッジはストランドを繊維より太く描画します。繊維本来の太さでは、ヘアはここでの表示より薄く見えます。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形数</translation>
    </message>
    <message>
        <source>The budget of the finest level.</source>
        <translation>最も細かい LOD のバジェットです。</translation>
    </message>
    <message>
        <source>%1 × %1 pixels</source>
        <translation>%1 × %1 ピクセル</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>アトラス</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>LOD</translation>
    </message>
    <message>
        <source>One level</source>
        <translation>1 段階</translation>
    </message>
    <message>
        <source>Two levels</source>
        <translation>2 段階</translation>
    </message>
    <message>
        <source>Three levels</source>
        <translation>3 段階</translation>
    </message>
    <message>
        <source>Three levels and a helmet</source>
        <translation>3 段階とヘルメット</translation>
    </message>
    <message>
        <source>Each level of detail is a file of its own.</source>
        <translation>LOD ごとに別のファイルになります。</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>チャンネルパック</translation>
    </message>
    <message>
        <source>A picture for each map</source>
        <translation>マップごとに 1 枚</translation>
    </message>
    <message>
        <source>Also for Unreal</source>
        <translation>Unreal 用も出力</translation>
    </message>
    <message>
        <source>Also for Unity</source>
        <translation>Unity 用も出力</translation>
    </message>
    <message>
        <source>Also for Godot</source>
        <translation>Godot 用も出力</translation>
    </message>
    <message>
        <source>Puts maps together in the channels that the engine&apos;s materials read.</source>
        <translation>エンジンのマテリアルが読むチャンネルにマップをまとめます。</translation>
    </message>
    <message>
        <source>Scalp cap</source>
        <translation>スカルプキャップ</translation>
    </message>
    <message>
        <source>A mesh under the cards, with the roots, the parting and the hairline painted on it.</source>
        <translation>カードの下に置くメッシュで、毛根、分け目、生え際が描かれています。</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>Skin it to bone chains</source>
        <translation>ボーンチェーンにスキニング</translation>
    </message>
    <message>
        <source>The chains are made from the guides, and come after the character&apos;s own joints.</source>
        <translation>チェーンはガイドから作成され、キャラクター自身のジョイントの後に追加されます。</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>チェーン数</translation>
    </message>
    <message>
        <source>Joints each</source>
        <translation>ジョイント数</translation>
    </message>
    <message>
        <source>Bake the simulation as a clip</source>
        <translation>シミュレーションをクリップとしてベイク</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始位置</translation>
    </message>
    <message>
        <source>The start of the timeline, at rest</source>
        <translation>タイムラインの先頭（レスト状態）</translation>
    </message>
    <message>
        <source>The playhead, as simulated now</source>
        <translation>再生ヘッド（現在のシミュレーション状態）</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>フレーム/秒</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>メートル</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>センチメートル</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>インチ</translation>
    </message>
    <message>
        <source>Y up</source>
        <translation>Y アップ</translation>
    </message>
    <message>
        <source>Z up</source>
        <translation>Z アップ</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>To import it: %1</source>
        <translation>インポート方法: %1</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>集計中…</translation>
    </message>
    <message>
        <source>This cannot be exported.</source>
        <translation>この内容はエクスポートできません。</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>集計中</translation>
    </message>
</context>
<context>
    <name>coif::FieldEditor</name>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Colour of the key</source>
        <translation>キーの色</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1を設定</translation>
    </message>
    <message>
        <source>Its own entity</source>
        <translation>自身のエンティティ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>New map…</source>
        <translation>新規マップ…</translation>
    </message>
    <message>
        <source>Strand</source>
        <translation>ストランド</translation>
    </message>
    <message>
        <source>Clumps above</source>
        <translation>上のクランプ</translation>
    </message>
    <message>
        <source>Base clumps</source>
        <translation>基本クランプ</translation>
    </message>
    <message>
        <source>Base sub-clumps</source>
        <translation>基本サブクランプ</translation>
    </message>
    <message>
        <source>The scene has no other mesh</source>
        <translation>シーンに他のメッシュがありません</translation>
    </message>
</context>
<context>
    <name>coif::FieldForm</name>
    <message>
        <source>No setting matches.</source>
        <translation>一致する設定はありません。</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>設定を検索</translation>
    </message>
</context>
<context>
    <name>coif::FieldRow</name>
    <message>
        <source>%1, in metres</source>
        <translation>%1（メートル単位）</translation>
    </message>
    <message>
        <source>%1 to %2, default %3</source>
        <translation>%1～%2、既定値 %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Click to add a key, drag to move it, right-click to remove it.</source>
        <translation>クリックでキーを追加、ドラッグで移動、右クリックで削除します。</translation>
    </message>
    <message>
        <source>Reset to default</source>
        <translation>既定値に戻す</translation>
    </message>
</context>
<context>
    <name>coif::FieldTable</name>
    <message>
        <source>Wind speed</source>
        <translation>風速</translation>
    </message>
    <message>
        <source>2 is a light breeze, 6 lifts long hair, 20 is a gale.</source>
        <translation>2 はそよ風、6 は長い髪が持ち上がる程度、20 は強風です。</translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation>風向き</translation>
    </message>
    <message>
        <source>The way that the wind blows.</source>
        <translation>風が吹いていく方向です。</translation>
    </message>
    <message>
        <source>Gustiness</source>
        <translation>突風</translation>
    </message>
    <message>
        <source>0 is a steady draught; 1 comes in gusts and eddies.</source>
        <translation>0 は一定の風で、1 では突風や渦が生じます。</translation>
    </message>
    <message>
        <source>Sun direction</source>
        <translation>太陽の方向</translation>
    </message>
    <message>
        <source>Points toward the sun.</source>
        <translation>太陽のある方向を指します。</translation>
    </message>
    <message>
        <source>Sun intensity</source>
        <translation>太陽の強度</translation>
    </message>
    <message>
        <source>The sun&apos;s irradiance on a surface that faces it.</source>
        <translation>太陽に正対する面での放射照度です。</translation>
    </message>
    <message>
        <source>Sun colour</source>
        <translation>太陽の色</translation>
    </message>
    <message>
        <source>The colour of the direct light.</source>
        <translation>直接光の色です。</translation>
    </message>
    <message>
        <source>Sky colour</source>
        <translation>空の色</translation>
    </message>
    <message>
        <source>The colour of the light that comes from all around.</source>
        <translation>全方向から届く光の色です。</translation>
    </message>
    <message>
        <source>Sky intensity</source>
        <translation>空の強度</translation>
    </message>
    <message>
        <source>The sky&apos;s radiance, which fills the shadows.</source>
        <translation>空の放射輝度です。影の部分を明るくします。</translation>
    </message>
    <message>
        <source>Sky picture</source>
        <translation>空の画像</translation>
    </message>
    <message>
        <source>A .hdr or .exr panorama, which the sky&apos;s colour and intensity multiply. Its bright spots cast shadows.</source>
        <translation>.hdr または .exr のパノラマで、空の色と強度が乗算されます。明るい部分は影を作ります。</translation>
    </message>
    <message>
        <source>Sky rotation</source>
        <translation>空の回転</translation>
    </message>
    <message>
        <source>Turns the sky picture about the vertical.</source>
        <translation>空の画像を垂直軸まわりに回転します。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Shows a ground plane at height 0.</source>
        <translation>高さ 0 に地面を表示します。</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>バックドロップ</translation>
    </message>
    <message>
        <source>Shows a dark studio wall in place of the sky, which still lights the scene.</source>
        <translation>空の代わりに暗いスタジオの壁を表示します。空はそのままシーンを照らします。</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>露出</translation>
    </message>
    <message>
        <source>Brightens or darkens the picture. Each stop doubles the light.</source>
        <translation>画像の明るさを調整します。1 段ごとに光量が 2 倍になります。</translation>
    </message>
    <message>
        <source>Reference picture</source>
        <translation>参照画像</translation>
    </message>
    <message>
        <source>A picture that the viewport lays over the scene, to trace. No capture shows it.</source>
        <translation>トレース用に、ビューポートがシーンに重ねる画像です。キャプチャには写りません。</translation>
    </message>
    <message>
        <source>Reference opacity</source>
        <translation>参照の不透明度</translation>
    </message>
    <message>
        <source>0 hides the picture, and 1 hides the scene behind it.</source>
        <translation>0 では画像が隠れ、1 では背後のシーンが隠れます。</translation>
    </message>
    <message>
        <source>Reference position</source>
        <translation>参照の位置</translation>
    </message>
    <message>
        <source>Where the middle of the picture is in the scene, so that it follows a pan or a zoom.</source>
        <translation>シーン内での画像の中心の位置です。画像はパンやズームに追従します。</translation>
    </message>
    <message>
        <source>Reference height</source>
        <translation>参照の高さ</translation>
    </message>
    <message>
        <source>How tall the picture is in the scene.</source>
        <translation>シーン内での画像の高さです。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>A point shines all around; a spot shines in a cone.</source>
        <translation>ポイントは全方向を、スポットは円錐状に照らします。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>In the parent&apos;s space.</source>
        <translation>親の空間での値です。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>About X, then Y, then Z.</source>
        <translation>X、Y、Z 軸の順に回転します。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Scales the mesh but not its hair.</source>
        <translation>メッシュをスケールしますが、ヘアはスケールしません。</translation>
    </message>
    <message>
        <source>Where the lamp is.</source>
        <translation>ライトの位置です。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Colours strands or clumps: highlights, lowlights, ombré and banded hairs.</source>
        <translation>ストランドやクランプに色を付けます。ハイライト、ローライト、オンブレ、縞のある毛に使います。</translation>
    </message>
    <message>
        <source>The melanin of these hairs. Left unset, they keep their own.</source>
        <translation>これらの毛のメラニンです。未設定なら元の値のままです。</translation>
    </message>
    <message>
        <source>The redness of these hairs. Left unset, they keep their own.</source>
        <translation>これらの毛の赤みです。未設定なら元の値のままです。</translation>
    </message>
    <message>
        <source>Multiplies their colour. White is no dye.</source>
        <translation>色に乗算します。白は染色なしです。</translation>
    </message>
    <message>
        <source>How much lighter or darker each may be.</source>
        <translation>それぞれがどれだけ明るく、または暗くなれるかです。</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>縞</translation>
    </message>
    <message>
        <source>Colours from root to tip that replace the pigment, as in agouti fur. Each point of a strand has one colour, so narrow bands need more segments.</source>
        <translation>アグーチの毛のように、色素を置き換える根元から毛先までの色です。ストランドの各点は1色なので、細い縞には多くのセグメントが必要です。</translation>
    </message>
    <message>
        <source>The colour of its light.</source>
        <translation>ライトの光の色です。</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>強度</translation>
    </message>
    <message>
        <source>The irradiance at one metre, in the sun&apos;s unit. It falls with the square of the distance.</source>
        <translation>1 メートル先での放射照度で、単位は太陽と同じです。距離の 2 乗に反比例して弱まります。</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>カール</translation>
    </message>
    <message>
        <source>Winds strands into coils, or clumps into ringlets.</source>
        <translation>ストランドをコイル状に、クランプを縦巻きにします。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The radius of each curl.</source>
        <translation>各カールの半径です。</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>周波数</translation>
    </message>
    <message>
        <source>How much curls differ in radius and pitch, loosen toward the root, split and fray.</source>
        <translation>カールの半径とピッチのばらつき、根元での緩み、分かれやほつれの度合いです。</translation>
    </message>
    <message>
        <source>Switchbacks</source>
        <translation>巻きの反転</translation>
    </message>
    <message>
        <source>How often a coil reverses its direction, as in afro-textured hair. Its root turns spongy too.</source>
        <translation>アフロヘアのようにコイルの向きが反転する頻度です。根元もスポンジ状になります。</translation>
    </message>
    <message>
        <source>A larger lamp gives softer shadows and broader highlights.</source>
        <translation>ライトが大きいほど影が柔らかくなり、ハイライトが広がります。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>The way that a spot shines.</source>
        <translation>スポットが照らす方向です。</translation>
    </message>
    <message>
        <source>Cone angle</source>
        <translation>コーン角度</translation>
    </message>
    <message>
        <source>The width of a spot&apos;s whole cone.</source>
        <translation>スポットのコーン全体の開き角です。</translation>
    </message>
    <message>
        <source>Cone softness</source>
        <translation>コーンのぼかし</translation>
    </message>
    <message>
        <source>The share of a spot&apos;s cone over which its light fades.</source>
        <translation>スポットのコーンのうち、光が減衰する部分の割合です。</translation>
    </message>
    <message>
        <source>Melanin</source>
        <translation>メラニン</translation>
    </message>
    <message>
        <source>The amount of pigment: 0 white, 0.1 platinum, 0.2 blond, 0.5 light brown, 0.7 brown, 0.95 black.</source>
        <translation>色素の量です。0 は白、0.1 はプラチナ、0.2 はブロンド、0.5 は明るい茶、0.7 は茶、0.95 は黒です。</translation>
    </message>
    <message>
        <source>Redness</source>
        <translation>赤み</translation>
    </message>
    <message>
        <source>The share of red pigment: 0 ash, 0.5 auburn, 0.9 ginger.</source>
        <translation>赤い色素の割合です。0 はアッシュ、0.5 は赤褐色、0.9 は赤毛です。</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>染色</translation>
    </message>
    <message>
        <source>Tints the whole strand and leaves its highlight white. Bright dyes need little melanin.</source>
        <translation>ハイライトは白のまま、ストランド全体を染めます。鮮やかな色にするにはメラニンを減らしてください。</translation>
    </message>
    <message>
        <source>Root tint</source>
        <translation>根元のティント</translation>
    </message>
    <message>
        <source>Tints hair toward the roots. White changes nothing.</source>
        <translation>根元側に色を付けます。白では変化しません。</translation>
    </message>
    <message>
        <source>Tip tint</source>
        <translation>毛先のティント</translation>
    </message>
    <message>
        <source>Tints hair toward the tips. White changes nothing.</source>
        <translation>毛先側に色を付けます。白では変化しません。</translation>
    </message>
    <message>
        <source>Tip bleach</source>
        <translation>毛先のブリーチ</translation>
    </message>
    <message>
        <source>Removes pigment toward the tips, as the sun does.</source>
        <translation>日に焼けたように、毛先に向かって色素を抜きます。</translation>
    </message>
    <message>
        <source>Colour variation</source>
        <translation>色のばらつき</translation>
    </message>
    <message>
        <source>How much the pigment differs from strand to strand.</source>
        <translation>ストランドごとの色素のばらつきの大きさです。</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>白髪</translation>
    </message>
    <message>
        <source>The share of strands that have lost their pigment.</source>
        <translation>色素が抜けたストランドの割合です。</translation>
    </message>
    <message>
        <source>Colour from surface</source>
        <translation>表面の色を使用</translation>
    </message>
    <message>
        <source>Gives each strand the colour of the mesh at its root, in place of melanin: that of the texture, the vertices or the mesh.</source>
        <translation>メラニンの代わりに、根元の位置のメッシュの色（テクスチャ、頂点カラー、またはメッシュ自体の色）を各ストランドに使います。</translation>
    </message>
    <message>
        <source>Colour from file</source>
        <translation>ファイルの色を使用</translation>
    </message>
    <message>
        <source>Shows the strand file&apos;s own colours, if it has any, in place of the other Colour settings. Changing one of those turns this off.</source>
        <translation>ストランドファイルに色がある場合、他の色の設定の代わりにその色を表示します。他の色の設定を変更するとオフになります。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>ラフネス</translation>
    </message>
    <message>
        <source>Spreads the highlight along the hair. Low is glossy; high is dry.</source>
        <translation>ハイライトを毛の長さ方向に広げます。低いとつややかに、高いと乾いた質感になります。</translation>
    </message>
    <message>
        <source>Radial roughness</source>
        <translation>放射状ラフネス</translation>
    </message>
    <message>
        <source>Spreads light around each fibre. High looks soft, like fur.</source>
        <translation>光を繊維の周方向に広げます。高いとファーのように柔らかく見えます。</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>スペキュラー</translation>
    </message>
    <message>
        <source>The strength of the white highlight. 1 is physical.</source>
        <translation>白いハイライトの強さです。1 が物理的に正しい値です。</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散乱</translation>
    </message>
    <message>
        <source>The strength of light that has passed through other strands. 1 is physical.</source>
        <translation>他のストランドを透過してきた光の強さです。1 が物理的に正しい値です。</translation>
    </message>
    <message>
        <source>Cuticle tilt</source>
        <translation>キューティクル角</translation>
    </message>
    <message>
        <source>The tilt of the fibre&apos;s scales, which moves the white and the coloured highlights apart.</source>
        <translation>繊維表面のうろこの傾きです。白いハイライトと色付きのハイライトの位置をずらします。</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>カバレッジ</translation>
    </message>
    <message>
        <source>Multiplies how much of the picture each strand covers. 1 is its true width; more makes fewer strands look full. A strand file&apos;s own widths are multiplied only if you set this.</source>
        <translation>各ストランドが画面を覆う量の倍率です。1 が実際の太さで、上げると少ない本数でも豊かに見えます。ストランドファイル自身の幅には、この値を設定した場合にのみ乗算されます。</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>シェーディング</translation>
    </message>
    <message>
        <source>Stylised is the simple look of a game: the root tint and the tip tint are the hair&apos;s colours, under two bands of light.</source>
        <translation>スタイライズはゲーム風のシンプルな見た目です。根元と毛先のティントがそのままヘアの色になり、2 本の光の帯が重なります。</translation>
    </message>
    <message>
        <source>Physical</source>
        <translation>物理ベース</translation>
    </message>
    <message>
        <source>Stylised</source>
        <translation>スタイライズ</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>光沢</translation>
    </message>
    <message>
        <source>The strength and sharpness of the narrow white band of stylised shading.</source>
        <translation>スタイライズシェーディングの、細く白い帯の強さと鋭さです。</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>ハイライト</translation>
    </message>
    <message>
        <source>The strength of the broad tinted band of stylised shading.</source>
        <translation>スタイライズシェーディングの、幅広い色付きの帯の強さです。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>シフト</translation>
    </message>
    <message>
        <source>How far apart the two bands of stylised shading lie along the hair.</source>
        <translation>スタイライズシェーディングの 2 本の帯を、毛に沿って離す量です。</translation>
    </message>
    <message>
        <source>Strands</source>
        <translation>ストランド</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>クラスター</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>Lets the hair swing and blow. Unsimulated hair still follows its entity.</source>
        <translation>ヘアが揺れたり風になびいたりするようにします。オフでもヘアはエンティティに追従します。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>剛性</translation>
    </message>
    <message>
        <source>How firmly hair holds its groomed shape.</source>
        <translation>グルーミングした形状を保つ強さです。</translation>
    </message>
    <message>
        <source>Root stiffness</source>
        <translation>根元の剛性</translation>
    </message>
    <message>
        <source>How firmly hair holds its shape near the skin.</source>
        <translation>地肌の近くで形状を保つ強さです。</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>How quickly motion dies away.</source>
        <translation>動きが収まる速さです。</translation>
    </message>
    <message>
        <source>Wind response</source>
        <translation>風の影響</translation>
    </message>
    <message>
        <source>Multiplies the scene&apos;s wind for this groom.</source>
        <translation>このグルームが受けるシーンの風の倍率です。</translation>
    </message>
    <message>
        <source>Collide</source>
        <translation>コリジョン</translation>
    </message>
    <message>
        <source>Keeps moving hair out of the mesh and the colliders.</source>
        <translation>動くヘアがメッシュやコライダーにめり込まないようにします。</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>コライダー</translation>
    </message>
    <message>
        <source>Other entities that the hair drapes over and collides with.</source>
        <translation>ヘアが上に垂れかかり、衝突する他のエンティティです。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>How much hair clings to what it lies on, and is carried along by it. At 1 it stays on a slope of 45 degrees.</source>
        <translation>ヘアが接している面に引っかかり、一緒に動く度合いです。1 では 45 度の斜面でも滑りません。</translation>
    </message>
    <message>
        <source>Self-collision</source>
        <translation>セルフコリジョン</translation>
    </message>
    <message>
        <source>How much hair keeps its volume against other hair, and drags its neighbours along. At 0 clumps pass through each other.</source>
        <translation>ヘア同士が押し合ってボリュームを保ち、周囲の毛を引きずる度合いです。0 では毛束が互いにすり抜けます。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Hairspray or gel: the style moves as one piece and snaps back. At 1 it is set hard.</source>
        <translation>ヘアスプレーやジェルの効果です。スタイルが一体となって動き、すぐ元に戻ります。1 では完全に固まります。</translation>
    </message>
    <message>
        <source>Wetness</source>
        <translation>濡れ</translation>
    </message>
    <message>
        <source>Makes hair heavier, darker, glossier and more clumped.</source>
        <translation>ヘアを重く、暗く、つややかにし、束感を強めます。</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Shows the groom in the viewport and in captures.</source>
        <translation>ビューポートとキャプチャにグルームを表示します。</translation>
    </message>
    <message>
        <source>Cast shadows</source>
        <translation>影を落とす</translation>
    </message>
    <message>
        <source>Lets the hair shade itself and the meshes.</source>
        <translation>ヘアが自身やメッシュに影を落とすようにします。</translation>
    </message>
    <message>
        <source>Colour the skin</source>
        <translation>肌に色を付ける</translation>
    </message>
    <message>
        <source>Skin that has no colour of its own takes that of the fur, if this covers most of the mesh.</source>
        <translation>ファーがメッシュの大部分を覆う場合、色のない肌はファーの色になります。</translation>
    </message>
    <message>
        <source>Level of detail</source>
        <translation>LOD</translation>
    </message>
    <message>
        <source>Auto follows the groom&apos;s size on screen, and draws every strand in a progressive render. The others hold one level.</source>
        <translation>自動では画面上のグルームの大きさに応じて切り替わり、リファイン後の画像ではすべてのストランドを描画します。それ以外はレベルを固定します。</translation>
    </message>
    <message>
        <source>Needs Auto scalp, and no vertex colour.</source>
        <translation>「頭皮の自動検出」がオンで、頂点カラーを使わない場合に有効です。</translation>
    </message>
    <message>
        <source>Only for hair on the scalp.</source>
        <translation>頭皮のヘアにのみ有効です。</translation>
    </message>
    <message>
        <source>Needs Soft edges.</source>
        <translation>「ソフトな生え際」が必要です。</translation>
    </message>
    <message>
        <source>Head region</source>
        <translation>頭部の部位</translation>
    </message>
    <message>
        <source>The part of the head that Auto scalp grows hair on. On the face, hair takes the direction, the angle and the share of the length that it has by nature.</source>
        <translation>「頭皮の自動検出」で毛を生やす部位です。顔では、自然な方向、角度、長さの比率になります。</translation>
    </message>
    <message>
        <source>Scalp</source>
        <translation>頭皮</translation>
    </message>
    <message>
        <source>Eyebrows</source>
        <translation>眉</translation>
    </message>
    <message>
        <source>Beard</source>
        <translation>ひげ</translation>
    </message>
    <message>
        <source>Moustache</source>
        <translation>口ひげ</translation>
    </message>
    <message>
        <source>Peach fuzz</source>
        <translation>産毛</translation>
    </message>
    <message>
        <source>Lashes</source>
        <translation>まつげ</translation>
    </message>
    <message>
        <source>Hairline height</source>
        <translation>生え際の高さ</translation>
    </message>
    <message>
        <source>Raises or lowers the hairline on the forehead, by up to about 2 cm.</source>
        <translation>額の生え際を最大約 2 cm 上下させます。</translation>
    </message>
    <message>
        <source>Recession</source>
        <translation>生え際の後退</translation>
    </message>
    <message>
        <source>Above 0, the hairline recedes at the temples. Below 0, it is rounded.</source>
        <translation>0 より大きいと生え際がこめかみで後退し、0 より小さいと丸くなります。</translation>
    </message>
    <message>
        <source>Widow&apos;s peak</source>
        <translation>富士額</translation>
    </message>
    <message>
        <source>How far the hairline comes down to a point in the middle of the forehead.</source>
        <translation>額の中央で生え際がどれだけ尖って下がるかです。</translation>
    </message>
    <message>
        <source>Sideburns</source>
        <translation>もみあげ</translation>
    </message>
    <message>
        <source>Where the sideburns end: -1 at the top of the ear, and 1 at its lobe.</source>
        <translation>もみあげの下端です。-1 で耳の上端、1 で耳たぶの高さになります。</translation>
    </message>
    <message>
        <source>Nape height</source>
        <translation>襟足の高さ</translation>
    </message>
    <message>
        <source>Raises or lowers the hairline on the neck, by up to about 2 cm.</source>
        <translation>首の生え際を最大約 2 cm 上下させます。</translation>
    </message>
    <message>
        <source>Thinning</source>
        <translation>薄毛</translation>
    </message>
    <message>
        <source>Male-pattern hair loss: sparser, finer and shorter hair at the crown and the front, and toward 1 all over the top.</source>
        <translation>男性型の薄毛です。つむじと前頭部の毛がまばらで細く短くなり、1 に近づくと頭頂部全体に広がります。</translation>
    </message>
    <message>
        <source>Soft edges</source>
        <translation>ソフトな生え際</translation>
    </message>
    <message>
        <source>Makes every edge of the hair, painted or masked, wander and thin out into baby hairs. Auto does so for hair on the scalp.</source>
        <translation>ペイントやマスクによるものも含め、ヘアのすべての縁を不規則にし、ベビーヘアへとまばらにします。「自動」では頭皮のヘアに適用されます。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Edge width</source>
        <translation>縁の幅</translation>
    </message>
    <message>
        <source>The distance from an edge over which the hair thickens, on a head of an adult&apos;s size.</source>
        <translation>縁からヘアが濃くなっていく距離です（成人サイズの頭部の場合）。</translation>
    </message>
    <message>
        <source>Edge irregularity</source>
        <translation>縁の不規則さ</translation>
    </message>
    <message>
        <source>How far an edge wanders from a smooth line. 1 is natural, and 0 is freshly shaved.</source>
        <translation>縁が滑らかな線からどれだけずれるかです。1 は自然な状態、0 は剃りたての状態です。</translation>
    </message>
    <message>
        <source>Baby hairs</source>
        <translation>ベビーヘア</translation>
    </message>
    <message>
        <source>The share of the foremost hairs at an edge that are short and fine.</source>
        <translation>縁の最前列の毛のうち、短く細い毛の割合です。</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>顔の向き</translation>
    </message>
    <message>
        <source>The axis of its entity that the head looks along. Auto finds it at any angle. Presets, partings, ties, mirroring and test moves follow it.</source>
        <translation>頭部が向いているエンティティの軸です。「自動」はどの角度でも検出します。プリセット、分け目、結び目、ミラー、テスト動作はこの向きに従います。</translation>
    </message>
    <message>
        <source>+Z</source>
        <translation>+Z</translation>
    </message>
    <message>
        <source>+X</source>
        <translation>+X</translation>
    </message>
    <message>
        <source>-Z</source>
        <translation>-Z</translation>
    </message>
    <message>
        <source>-X</source>
        <translation>-X</translation>
    </message>
    <message>
        <source>Facing offset</source>
        <translation>向きのオフセット</translation>
    </message>
    <message>
        <source>Turns the facing further about the upright axis, from +Z toward +X.</source>
        <translation>顔の向きを垂直軸まわりに +Z から +X の方向へさらに回転します。</translation>
    </message>
    <message>
        <source>Ignore loose parts</source>
        <translation>離れたパーツを無視</translation>
    </message>
    <message>
        <source>Small parts that float apart from the mesh, such as a speck or a hair tie, do not count as part of the head.</source>
        <translation>小さな破片やヘアゴムなど、メッシュから離れて浮いている小さなパーツを頭部に含めません。</translation>
    </message>
    <message>
        <source>Cards below</source>
        <translation>カード化サイズ</translation>
    </message>
    <message>
        <source>Auto draws cards when the groom is smaller than this on screen, and clusters up to two and a half times this.</source>
        <translation>自動では、画面上のグルームがこれより小さいとカードで、この 2.5 倍まではクラスターで描画します。</translation>
    </message>
    <message>
        <source>Finest detail</source>
        <translation>最も細かい LOD</translation>
    </message>
    <message>
        <source>The finest level that Auto may pick.</source>
        <translation>自動で選ばれる最も細かいレベルです。</translation>
    </message>
    <message>
        <source>Coarsest detail</source>
        <translation>最も粗い LOD</translation>
    </message>
    <message>
        <source>The coarsest level that Auto may pick.</source>
        <translation>自動で選ばれる最も粗いレベルです。</translation>
    </message>
    <message>
        <source>How many hairs grow. A head has about 100,000. With a strand file, setting this keeps an even subset.</source>
        <translation>生やす毛の本数です。頭髪は約 10 万本です。ストランドファイルでは、この本数まで均等に間引きます。</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>ガイド</translation>
    </message>
    <message>
        <source>The strands that are draped and simulated; the rest follow them. 0 picks a number to suit the strand count.</source>
        <translation>垂れ方の計算とシミュレーションの対象になるストランドで、残りはこれに追従します。0 ではストランド数に合わせて自動で決まります。</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>セグメント</translation>
    </message>
    <message>
        <source>Straight pieces along each strand. Fur needs 4; long or curly hair 16 to 31, tight coils more.</source>
        <translation>各ストランドの分割数です。ファーは 4、ロングや巻き毛は 16～31、細かいコイルはそれ以上必要です。</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>Multiplies the effect from root to tip.</source>
        <translation>根元から毛先まで効果に乗算します。</translation>
    </message>
    <message>
        <source>Vary by</source>
        <translation>変化の単位</translation>
    </message>
    <message>
        <source>strand, or a level of clumps, whose strands then vary as one: clump for the nearest level above, clumps or subClumps for those fields, or a clump modifier&apos;s name.</source>
        <translation>strand、またはクランプの階層（そのストランドは一体で変化します）。すぐ上の階層は clump、各フィールドの階層は clumps か subClumps、またはクランプモディファイアの名前です。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Keeps to this random part of the strands, or of the clumps.</source>
        <translation>ストランドまたはクランプのうち、この割合のランダムな一部にだけ作用します。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>The name of a map, whose value at a root multiplies the effect.</source>
        <translation>マップの名前です。根元での値が効果に乗算されます。</translation>
    </message>
    <message>
        <source>Mask noise</source>
        <translation>マスクノイズ</translation>
    </message>
    <message>
        <source>Weakens the effect in random patches of the skin. At 1, half of the skin has none.</source>
        <translation>皮膚のランダムな斑で効果を弱めます。1 では皮膚の半分で効果がなくなります。</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>斑の大きさ</translation>
    </message>
    <message>
        <source>How far across the patches of Mask noise are.</source>
        <translation>マスクノイズの斑の差し渡しです。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Another number gives another random result. Modifiers with the same seed, share and per act on the same hairs.</source>
        <translation>数を変えると別のランダムな結果になります。seed、share、per が同じモディファイアは同じ毛に作用します。</translation>
    </message>
    <message>
        <source>Another number gives another random arrangement of the same style.</source>
        <translation>値を変えると、同じスタイルのままランダムな配置が変わります。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Measured along the fibre, so curls take some of it up.</source>
        <translation>繊維に沿った長さです。カールさせると、その分短く見えます。</translation>
    </message>
    <message>
        <source>Length variation</source>
        <translation>長さのばらつき</translation>
    </message>
    <message>
        <source>How much shorter a strand may be, as a fraction. Softens the ends.</source>
        <translation>ストランドが最大でどれだけ短くなるかの割合です。毛先の印象を柔らかくします。</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>フェード</translation>
    </message>
    <message>
        <source>On a head that Auto scalp finds, how much shorter loose hair is at the sides and the nape than on top.</source>
        <translation>「頭皮の自動検出」で見つかった頭部で、結んでいないサイドと襟足の毛をトップより短くする度合いです。</translation>
    </message>
    <message>
        <source>Root width</source>
        <translation>根元の太さ</translation>
    </message>
    <message>
        <source>A strand&apos;s diameter at the skin. Human hair is 0.05 to 0.1 mm.</source>
        <translation>地肌の位置でのストランドの直径です。人の髪は 0.05～0.1 mm です。</translation>
    </message>
    <message>
        <source>Tip width</source>
        <translation>毛先の太さ</translation>
    </message>
    <message>
        <source>A strand&apos;s diameter at its end. Fur tapers to almost nothing; cut hair hardly tapers.</source>
        <translation>先端でのストランドの直径です。ファーはほぼゼロまで細くなり、カットした髪はほとんど細くなりません。</translation>
    </message>
    <message>
        <source>Width ramp</source>
        <translation>太さのランプ</translation>
    </message>
    <message>
        <source>Multiplies the width from root to tip.</source>
        <translation>根元から毛先にかけて太さに掛ける倍率です。</translation>
    </message>
    <message>
        <source>Length mode</source>
        <translation>長さモード</translation>
    </message>
    <message>
        <source>Relative makes the length a fraction of the mesh&apos;s longest side, and the widths thousandths of it.</source>
        <translation>相対では、長さはメッシュの最長辺に対する割合になり、太さはその 1000 分の 1 が単位になります。</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>メートル</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相対</translation>
    </message>
    <message>
        <source>Comb direction</source>
        <translation>コームの方向</translation>
    </message>
    <message>
        <source>Comb</source>
        <translation>コーム</translation>
    </message>
    <message>
        <source>0 grows straight out of the skin; 1 lies flat along the comb direction.</source>
        <translation>0 では地肌から垂直に生え、1 ではコームの方向に沿って寝ます。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>0 stands up; 1 hangs.</source>
        <translation>0 では立ち上がり、1 では垂れ下がります。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>ボリューム</translation>
    </message>
    <message>
        <source>How far long hair stands off the skin as it piles up.</source>
        <translation>長いヘアが重なるにつれて地肌から浮く量です。</translation>
    </message>
    <message>
        <source>Parting</source>
        <translation>分け目</translation>
    </message>
    <message>
        <source>Ponytail</source>
        <translation>ポニーテール</translation>
    </message>
    <message>
        <source>Gathers all the hair over the scalp to a tie, from which it hangs as a bundle.</source>
        <translation>すべてのヘアを頭皮に沿って結び目に集め、そこから束にして垂らします。</translation>
    </message>
    <message>
        <source>Tie position</source>
        <translation>結び目の位置</translation>
    </message>
    <message>
        <source>Where the ponytail is tied, in the mesh&apos;s space. Left unset, just behind the cranium.</source>
        <translation>ポニーテールを結ぶ位置（メッシュ空間）です。未設定では後頭部のすぐ後ろになります。</translation>
    </message>
    <message>
        <source>Braid</source>
        <translation>三つ編み</translation>
    </message>
    <message>
        <source>Ties the hair as a ponytail, and plaits it from three strands. Needs about 100 segments.</source>
        <translation>ヘアをポニーテールに結び、三つ編みにします。100 程度のセグメントが必要です。</translation>
    </message>
    <message>
        <source>Curl radius</source>
        <translation>カールの半径</translation>
    </message>
    <message>
        <source>The radius of each ringlet. Needs a curl frequency above 0.</source>
        <translation>個々の巻きの半径です。カールの周波数を 0 より大きくする必要があります。</translation>
    </message>
    <message>
        <source>Curl frequency</source>
        <translation>カールの周波数</translation>
    </message>
    <message>
        <source>Turns in a metre of hair. More turns need more segments.</source>
        <translation>毛 1 メートルあたりの巻き数です。増やすほど多くのセグメントが必要です。</translation>
    </message>
    <message>
        <source>Curl ramp</source>
        <translation>カールのランプ</translation>
    </message>
    <message>
        <source>Multiplies the curls and the waves from root to tip.</source>
        <translation>根元から毛先にかけてカールとウェーブに掛ける倍率です。</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>ウェーブ</translation>
    </message>
    <message>
        <source>How far hair swings from side to side.</source>
        <translation>ヘアが左右にうねる幅です。</translation>
    </message>
    <message>
        <source>Wave frequency</source>
        <translation>ウェーブの周波数</translation>
    </message>
    <message>
        <source>Waves in a metre of hair.</source>
        <translation>毛 1 メートルあたりの波の数です。</translation>
    </message>
    <message>
        <source>Clump</source>
        <translation>クランプ</translation>
    </message>
    <message>
        <source>Gathers strands into clumps, within the clumps above it.</source>
        <translation>上のクランプの中で、ストランドをクランプにまとめます。</translation>
    </message>
    <message>
        <source>Clumps</source>
        <translation>クランプ数</translation>
    </message>
    <message>
        <source>How many clumps there are in all. Only this field regrows the hair.</source>
        <translation>クランプの総数です。毛を生やし直すのはこのフィールドだけです。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>ばらつき</translation>
    </message>
    <message>
        <source>How much the clumps differ in strength and size.</source>
        <translation>クランプの強さと大きさのばらつきです。</translation>
    </message>
    <message>
        <source>Flatness</source>
        <translation>平たさ</translation>
    </message>
    <message>
        <source>Presses each clump into a ribbon that lies flat on the hair beneath.</source>
        <translation>各クランプを、下の毛に平たく沿うリボン状にします。</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>ねじれ</translation>
    </message>
    <message>
        <source>How far each clump turns about its centre, from root to tip.</source>
        <translation>根元から毛先までに各クランプが中心の周りを回る角度です。</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>乗り換え</translation>
    </message>
    <message>
        <source>The share of the strands that join the next clump instead of their own.</source>
        <translation>自分のクランプではなく隣のクランプに加わるストランドの割合です。</translation>
    </message>
    <message>
        <source>How many clumps the hair gathers into. 0 turns clumping off.</source>
        <translation>ヘアがまとまってできる毛束の数です。0 でクランプはオフになります。</translation>
    </message>
    <message>
        <source>Clump strength</source>
        <translation>クランプの強さ</translation>
    </message>
    <message>
        <source>How tightly strands are drawn to the centre of their clump.</source>
        <translation>ストランドを毛束の中心に引き寄せる強さです。</translation>
    </message>
    <message>
        <source>Clump shape</source>
        <translation>クランプの形状</translation>
    </message>
    <message>
        <source>Above 1, clumps gather only toward the tips; below 1, they gather near the roots.</source>
        <translation>1 より大きいと毛先側だけがまとまり、1 より小さいと根元近くからまとまります。</translation>
    </message>
    <message>
        <source>Clump ramp</source>
        <translation>クランプのランプ</translation>
    </message>
    <message>
        <source>Multiplies the clump strength from root to tip.</source>
        <translation>根元から毛先にかけてクランプの強さに掛ける倍率です。</translation>
    </message>
    <message>
        <source>Sub-clumps</source>
        <translation>サブクランプ数</translation>
    </message>
    <message>
        <source>How many sub-clumps there are in all, within the clumps. 0 turns them off.</source>
        <translation>クランプの中にできる細かい毛束の総数です。0 でオフになります。</translation>
    </message>
    <message>
        <source>Sub-clump strength</source>
        <translation>サブクランプの強さ</translation>
    </message>
    <message>
        <source>How tightly strands are drawn to the centre of their sub-clump.</source>
        <translation>ストランドを細かい毛束の中心に引き寄せる強さです。</translation>
    </message>
    <message>
        <source>Frizz</source>
        <translation>縮れ</translation>
    </message>
    <message>
        <source>How far each strand wanders on its own.</source>
        <translation>各ストランドが個別に乱れる幅です。</translation>
    </message>
    <message>
        <source>Frizz scale</source>
        <translation>縮れのスケール</translation>
    </message>
    <message>
        <source>Kinks in a metre of hair. Low is loose and flyaway; high is crinkled.</source>
        <translation>毛 1 メートルあたりの縮れの数です。低いとゆるくふわっとし、高いと細かく縮れます。</translation>
    </message>
    <message>
        <source>Frizz ramp</source>
        <translation>縮れのランプ</translation>
    </message>
    <message>
        <source>Multiplies the frizz from root to tip.</source>
        <translation>根元から毛先にかけて縮れに掛ける倍率です。</translation>
    </message>
    <message>
        <source>Strays</source>
        <translation>ほつれ毛</translation>
    </message>
    <message>
        <source>The share of the strands that leave their clump and fly away.</source>
        <translation>毛束から外れて飛び出すストランドの割合です。</translation>
    </message>
    <message>
        <source>Stray amount</source>
        <translation>ほつれの大きさ</translation>
    </message>
    <message>
        <source>How far a stray&apos;s tip may leave its place, as a fraction of its length.</source>
        <translation>ほつれ毛の毛先が元の位置から離れる最大距離で、毛の長さに対する割合です。</translation>
    </message>
    <message>
        <source>Grow on</source>
        <translation>生やす対象</translation>
    </message>
    <message>
        <source>Another entity whose mesh the hair grows on. Empty uses this entity&apos;s own.</source>
        <translation>別のエンティティのメッシュに毛を生やします。空の場合は、このエンティティ自身のメッシュを使います。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>The parts or materials of the mesh that hair grows on. With none chosen, Skin only decides.</source>
        <translation>毛が生えるメッシュのパーツまたはマテリアルです。未選択の場合は「肌のみ」に従います。</translation>
    </message>
    <message>
        <source>Skin only</source>
        <translation>肌のみ</translation>
    </message>
    <message>
        <source>Leaves eyes, teeth, tongues, noses, claws, horns and clothes bare. It goes by the names of parts and materials.</source>
        <translation>目、歯、舌、鼻、爪、角、衣服には毛を生やしません。パーツとマテリアルの名前で判断します。</translation>
    </message>
    <message>
        <source>The chosen Parts decide.</source>
        <translation>選択したパーツが優先されます。</translation>
    </message>
    <message>
        <source>Smooth hard edges</source>
        <translation>ハードエッジを滑らかに</translation>
    </message>
    <message>
        <source>Grows hair as if the mesh were shaded smooth, so that fur does not split at its edges.</source>
        <translation>スムーズシェーディングのメッシュとして毛を生やし、エッジでファーが割れないようにします。</translation>
    </message>
    <message>
        <source>Vertex colour</source>
        <translation>頂点カラー</translation>
    </message>
    <message>
        <source>Grows hair where this channel of the mesh&apos;s vertex colours is bright. Turns Auto scalp off.</source>
        <translation>メッシュの頂点カラーで、このチャンネルが明るい部分に毛を生やします。「頭皮の自動検出」はオフになります。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>アルファ</translation>
    </message>
    <message>
        <source>Cone direction</source>
        <translation>コーンの方向</translation>
    </message>
    <message>
        <source>How far the skin may face away from the cone direction. 180 covers everything.</source>
        <translation>地肌の向きがコーンの方向からずれてもよい角度です。180 で全体を覆います。</translation>
    </message>
    <message>
        <source>The width of the edge over which hair thins out.</source>
        <translation>毛が徐々に薄くなる境界の幅です。</translation>
    </message>
    <message>
        <source>Band bottom</source>
        <translation>範囲の下端</translation>
    </message>
    <message>
        <source>No hair grows below this fraction of the mesh&apos;s height.</source>
        <translation>メッシュの高さに対するこの割合より下には、毛が生えません。</translation>
    </message>
    <message>
        <source>Band top</source>
        <translation>範囲の上端</translation>
    </message>
    <message>
        <source>No hair grows above this fraction of the mesh&apos;s height.</source>
        <translation>メッシュの高さに対するこの割合より上には、毛が生えません。</translation>
    </message>
    <message>
        <source>Auto scalp</source>
        <translation>頭皮の自動検出</translation>
    </message>
    <message>
        <source>Finds the cranium of a head or bust, and keeps hair off the face, ears, neck and shoulders. It replaces the cone unless you set the cone yourself.</source>
        <translation>頭部や胸像の頭蓋を検出し、顔、耳、首、肩に毛が生えないようにします。コーンを手動で設定していなければ、コーンの代わりに使われます。</translation>
    </message>
    <message>
        <source>Strand file</source>
        <translation>ストランドファイル</translation>
    </message>
    <message>
        <source>Import scale</source>
        <translation>インポート倍率</translation>
    </message>
    <message>
        <source>Metres in one unit of the file: 0.01 for centimetres. Unless you set this or the up axis, Coif takes the unit that puts the roots on the mesh.</source>
        <translation>ファイルの 1 単位が何メートルかを指定します。センチメートルなら 0.01 です。この値も上方向の軸も設定しない場合は、根元がメッシュ上に来る単位が使われます。</translation>
    </message>
    <message>
        <source>Stands up a file that was made with Z as its up axis. Unless you set this or the scale, Coif takes the axis that puts the roots on the mesh.</source>
        <translation>Z を上方向軸として作られたファイルを正しい向きに起こします。この値もスケールも設定しない場合は、根元がメッシュ上に来る軸が使われます。</translation>
    </message>
    <message>
        <source>Z is up</source>
        <translation>Z アップ</translation>
    </message>
    <message>
        <source>Smooth curves</source>
        <translation>滑らかな曲線</translation>
    </message>
    <message>
        <source>Follows the guides as smooth curves, puts more of the points where a strand bends, and lets a progressive render add points. Off, the points are evenly spaced on straight pieces of the guides.</source>
        <translation>ガイドを滑らかな曲線としてたどり、曲がる所に点を多く置き、プログレッシブレンダリングで点を追加します。オフでは、点はガイドの直線部分に等間隔で並びます。</translation>
    </message>
    <message>
        <source>The way hair is combed along the skin, in the mesh&apos;s space. With Auto scalp or a tie, +Z is the way that the head faces. Zero leaves it uncombed.</source>
        <translation>地肌に沿ってヘアをとかす方向（メッシュ空間）です。頭皮の自動検出がオンの場合や髪を結ぶ場合は、+Z が頭の正面になります。ゼロではとかしません。</translation>
    </message>
    <message>
        <source>On a head that Auto scalp finds: how strongly hair is parted and swept to each side, off the face.</source>
        <translation>「頭皮の自動検出」で見つかった頭部で、ヘアを分け、顔にかからないよう左右に流す強さです。</translation>
    </message>
    <message>
        <source>Curl variation</source>
        <translation>カールのばらつき</translation>
    </message>
    <message>
        <source>How much ringlets differ in radius, pitch and length, loosen toward the root, split and fray.</source>
        <translation>縦巻きの半径、ピッチ、長さのばらつき、根元での緩み、分かれやほつれの度合いです。</translation>
    </message>
    <message>
        <source>Ringlet spacing</source>
        <translation>縦巻きの間隔</translation>
    </message>
    <message>
        <source>Moves curled clumps out of each other. At 1 they lie side by side, which gives curly hair its volume.</source>
        <translation>カールしたクランプの重なりを解きます。1 では隣り合って並び、巻き毛にボリュームが出ます。</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>乱れ</translation>
    </message>
    <message>
        <source>Takes the whole style from sleek (0) to slept-in (1). At 0.5 the frizz, the strays and the modifiers are as they are set.</source>
        <translation>スタイル全体を、整った状態（0）から寝起きの状態（1）まで変えます。0.5 では縮れ、ほつれ毛、モディファイアは設定どおりです。</translation>
    </message>
    <message>
        <source>Hair grows where the skin faces this way, in the mesh&apos;s space. With Auto scalp or a tie, +Z is the way that the head faces.</source>
        <translation>地肌がこの方向（メッシュ空間）を向いている部分に毛が生えます。頭皮の自動検出がオンの場合や髪を結ぶ場合は、+Z が頭の正面になります。</translation>
    </message>
    <message>
        <source>Loads the strands from a file in place of growing them. From a mesh of hair cards, tubes or a shell, it traces them.</source>
        <translation>ストランドを生成する代わりに、ファイルから読み込みます。ヘアカード、チューブ、シェルのメッシュからはトレースします。</translation>
    </message>
    <message>
        <source>Mirror the file</source>
        <translation>ファイルをミラー</translation>
    </message>
    <message>
        <source>Swaps the left and the right of the file&apos;s strands.</source>
        <translation>ファイルのストランドの左右を入れ替えます。</translation>
    </message>
    <message>
        <source>Use as guides</source>
        <translation>ガイドとして使用</translation>
    </message>
    <message>
        <source>Grows a full groom on the mesh around the file&apos;s strands, with them as its guides.</source>
        <translation>ファイルのストランドをガイドにして、その周囲のメッシュ上にグルーム全体を生成します。</translation>
    </message>
    <message>
        <source>Strands from a file keep their own roots and shape. Turn on Use as guides to grow hair from them.</source>
        <translation>ファイルのストランドは自身の根元と形状を保ちます。そこから毛を生やすには「ガイドとして使用」をオンにしてください。</translation>
    </message>
    <message>
        <source>The strand file decides the length and the flow.</source>
        <translation>長さと毛流れはストランドファイルで決まります。</translation>
    </message>
    <message>
        <source>Needs a strand file.</source>
        <translation>ストランドファイルが必要です。</translation>
    </message>
    <message>
        <source>Needs Auto scalp, and hair that is not tied.</source>
        <translation>「頭皮の自動検出」がオンで、髪を結んでいない必要があります。</translation>
    </message>
    <message>
        <source>Needs Ponytail or Braid.</source>
        <translation>「ポニーテール」または「三つ編み」が必要です。</translation>
    </message>
    <message>
        <source>Needs Curl radius or Wave above 0.</source>
        <translation>「カールの半径」または「ウェーブ」を 0 より大きくする必要があります。</translation>
    </message>
    <message>
        <source>Needs Curl radius and Curl frequency above 0.</source>
        <translation>カールの半径と周波数が 0 より大きい必要があります。</translation>
    </message>
    <message>
        <source>Needs curls, and from 1 to 2000 Clumps.</source>
        <translation>カールと、1～2000 のクランプ数が必要です。</translation>
    </message>
    <message>
        <source>Needs Clumps above 0.</source>
        <translation>「クランプ数」を 0 より大きくする必要があります。</translation>
    </message>
    <message>
        <source>Needs Sub-clumps above 0.</source>
        <translation>「サブクランプ数」を 0 より大きくする必要があります。</translation>
    </message>
    <message>
        <source>Needs Frizz above 0.</source>
        <translation>「縮れ」を 0 より大きくする必要があります。</translation>
    </message>
    <message>
        <source>Needs Strays above 0.</source>
        <translation>「ほつれ毛」を 0 より大きくする必要があります。</translation>
    </message>
    <message>
        <source>In stylised shading, the root tint and the tip tint replace this.</source>
        <translation>スタイライズシェーディングでは、根元のティントと毛先のティントがこれに代わります。</translation>
    </message>
    <message>
        <source>Needs a strand file that is not used as guides.</source>
        <translation>ガイドとして使用していないストランドファイルが必要です。</translation>
    </message>
    <message>
        <source>Only for physical shading.</source>
        <translation>物理ベースシェーディング専用です。</translation>
    </message>
    <message>
        <source>Only for stylised shading.</source>
        <translation>スタイライズシェーディング専用です。</translation>
    </message>
    <message>
        <source>Needs Level of detail set to Auto.</source>
        <translation>「LOD」を「自動」にする必要があります。</translation>
    </message>
    <message>
        <source>Needs a sky picture.</source>
        <translation>空の画像が必要です。</translation>
    </message>
    <message>
        <source>Needs a reference picture.</source>
        <translation>参照画像が必要です。</translation>
    </message>
    <message>
        <source>Only for a spot.</source>
        <translation>スポット専用です。</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>曲げ</translation>
    </message>
    <message>
        <source>Lifts strands off the skin, or turns their ends under or out.</source>
        <translation>ストランドを皮膚から持ち上げるか、毛先を内巻きまたは外はねにします。</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>持ち上げ</translation>
    </message>
    <message>
        <source>How far strands arch off the skin. With a ramp that rises from 0, only their ends lift, as flyaways do.</source>
        <translation>ストランドが皮膚から立ち上がる高さです。0 から上がるランプでは、浮き毛のように毛先だけが持ち上がります。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Turns the ends out, or if negative under.</source>
        <translation>毛先を外はねに、負の値では内巻きにします。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>カット</translation>
    </message>
    <message>
        <source>Shortens strands or clumps at random.</source>
        <translation>ストランドやクランプをランダムに短くします。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>量</translation>
    </message>
    <message>
        <source>The most that a strand loses, as a share of its length. The ramp is read where it would end.</source>
        <translation>ストランドが失う最大の量（長さに対する割合）です。ランプは、その終端になる位置で読まれます。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>Makes strands or clumps wander.</source>
        <translation>ストランドやクランプを揺らがせます。</translation>
    </message>
    <message>
        <source>How far they wander.</source>
        <translation>揺らぎの大きさです。</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>波長</translation>
    </message>
    <message>
        <source>The length of one swing. Long is loose; short is crinkled.</source>
        <translation>1回の揺れの長さです。長いと緩やかに、短いと縮れます。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Makes strands or clumps finer or coarser.</source>
        <translation>ストランドやクランプを細く、または太くします。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Multiplies the width.</source>
        <translation>幅に乗算します。</translation>
    </message>
    <message>
        <source>How much finer or coarser than that a strand may be, as a share.</source>
        <translation>ストランドがそれより細く、または太くなれる割合です。</translation>
    </message>
    <message>
        <source>Needs Parting above 0.</source>
        <translation>「分け目」を 0 より大きくする必要があります。</translation>
    </message>
    <message>
        <source>Needs Top sweep above 0.</source>
        <translation>「トップの流し」を 0 より大きくする必要があります。</translation>
    </message>
    <message>
        <source>Needs Fringe above 0.</source>
        <translation>「前髪」を 0 より大きくする必要があります。</translation>
    </message>
    <message>
        <source>Needs Hemline.</source>
        <translation>「カットライン」が必要です。</translation>
    </message>
    <message>
        <source>Tie slack</source>
        <translation>結びのゆるさ</translation>
    </message>
    <message>
        <source>0 draws the hair tight over the scalp. More leaves it loose on the way to the tie, and gives a tail that arcs out and tapers.</source>
        <translation>0 ではヘアを頭皮にぴったり引き寄せます。大きくすると結び目までがゆるみ、テールは弧を描いて先細りになります。</translation>
    </message>
    <message>
        <source>Classic tie</source>
        <translation>従来の結び</translation>
    </message>
    <message>
        <source>Ties the hair as projects before version 5 did: with no band and no wisps, in a looser plait, and with no other tie beside it.</source>
        <translation>バージョン 5 より前のプロジェクトと同じように髪を結びます。ヘアゴムも後れ毛もなく、編み方はゆるめで、ほかの結びは併用できません。</translation>
    </message>
    <message>
        <source>Natural flow</source>
        <translation>自然な毛流れ</translation>
    </message>
    <message>
        <source>At 1, hair that is combed down streams out of a whorl at the crown, leaves the skin steeply on top and flat at the temples, and falls in layers. At 0 it is combed one way everywhere.</source>
        <translation>1 では、下へとかしたヘアが頭頂のつむじから流れ、トップでは立ち、こめかみでは寝て生え、層をなして落ちます。0 ではどこでも同じ向きにとかします。</translation>
    </message>
    <message>
        <source>Parting offset</source>
        <translation>分け目の位置</translation>
    </message>
    <message>
        <source>Moves the automatic parting toward the head&apos;s own left (1) or right (-1). The hair then sweeps across the forehead to the other side.</source>
        <translation>自動の分け目を頭部自身の左（1）または右（-1）へずらします。ヘアは額を横切って反対側へ流れます。</translation>
    </message>
    <message>
        <source>Parting softness</source>
        <translation>分け目のやわらかさ</translation>
    </message>
    <message>
        <source>0 makes every parting a ruled line. With more it wanders, roots arch out of it and some hairs cross it.</source>
        <translation>0 ではどの分け目も定規で引いた線になります。大きくすると線が揺らぎ、根元が立ち上がり、一部の毛が分け目をまたぎます。</translation>
    </message>
    <message>
        <source>Face framing</source>
        <translation>顔まわり</translation>
    </message>
    <message>
        <source>0 sweeps parted hair back along the hairline. More lets it fall over the corners of the forehead and beside the cheeks.</source>
        <translation>0 では分けたヘアを生え際に沿って後ろへ流します。大きくすると額の角と頬の横に落ちます。</translation>
    </message>
    <message>
        <source>Top sweep</source>
        <translation>トップの流し</translation>
    </message>
    <message>
        <source>How firmly the hair on top of the head is brushed one way, apart from the sides and the back.</source>
        <translation>サイドや後ろとは別に、トップのヘアを一方向へ流す強さです。</translation>
    </message>
    <message>
        <source>Top sweep angle</source>
        <translation>トップの流しの角度</translation>
    </message>
    <message>
        <source>0 brushes the top forward, 90 to the head&apos;s own left, -90 to its right and 180 back.</source>
        <translation>0 はトップを前へ、90 は頭部自身の左へ、-90 は右へ、180 は後ろへ流します。</translation>
    </message>
    <message>
        <source>Fringe</source>
        <translation>前髪</translation>
    </message>
    <message>
        <source>How far back on the head the fringe starts. 0 is no fringe, and 1 a heavy one from the top of the head.</source>
        <translation>前髪を頭のどれだけ奥から取るかです。0 は前髪なし、1 は頭頂からの重い前髪です。</translation>
    </message>
    <message>
        <source>Fringe length</source>
        <translation>前髪の長さ</translation>
    </message>
    <message>
        <source>Where the fringe is cut: 0 at the hairline, 1 at the brow.</source>
        <translation>前髪を切る位置です。0 は生え際、1 は眉です。</translation>
    </message>
    <message>
        <source>Hemline</source>
        <translation>カットライン</translation>
    </message>
    <message>
        <source>Cuts the hair where it hangs below one height, as for a bob. Length is then the longest that a hair can be.</source>
        <translation>ボブのように、ある高さより下に垂れるヘアを切ります。「長さ」は毛の長さの上限になります。</translation>
    </message>
    <message>
        <source>Hemline height</source>
        <translation>カットラインの高さ</translation>
    </message>
    <message>
        <source>1 is level with the brow, 0 with the chin, and -1 as far again below it, at about the collarbone.</source>
        <translation>1 は眉、0 はあごの高さで、-1 はさらに同じだけ下の鎖骨あたりです。</translation>
    </message>
    <message>
        <source>Layering</source>
        <translation>レイヤーの量</translation>
    </message>
    <message>
        <source>How much shorter the hair from the top of the head is cut, and the pieces that frame the face.</source>
        <translation>トップのヘアと顔まわりの毛束をどれだけ短く切るかです。</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>刈り上げ</translation>
    </message>
    <message>
        <source>Leaves the top and the front long, and clips the sides and the back ever shorter toward the ears and the nape. 1 goes down to the skin.</source>
        <translation>トップと前は長いまま、サイドと後ろを耳と襟足に向かって短く刈ります。1 では地肌まで刈ります。</translation>
    </message>
    <message>
        <source>Round outline</source>
        <translation>丸いシルエット</translation>
    </message>
    <message>
        <source>Picks the hair outward and trims it to a ball, as for an afro.</source>
        <translation>アフロのように、ヘアを外へ起こして球形に切りそろえます。</translation>
    </message>
    <message>
        <source>Only for a section that is not divided.</source>
        <translation>分割していないセクション専用です。</translation>
    </message>
    <message>
        <source>Braids, twists and locs in boxes start at the scalp.</source>
        <translation>ボックスに分けた三つ編み、ツイスト、ロックスは頭皮から始まります。</translation>
    </message>
    <message>
        <source>Hair that is woven from the scalp has no band.</source>
        <translation>頭皮から編む髪にはヘアゴムがありません。</translation>
    </message>
    <message>
        <source>Needs Band.</source>
        <translation>「ヘアゴム」が必要です。</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>What the gathered hair does. A cornrow takes in hair all along its path on the scalp; a single one is a French braid.</source>
        <translation>まとめた髪の形です。コーンロウは頭皮上のパス全体で髪を取り込み、1 本だけなら編み込みになります。</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>テール</translation>
    </message>
    <message>
        <source>Bun</source>
        <translation>お団子</translation>
    </message>
    <message>
        <source>Loc</source>
        <translation>ロックス</translation>
    </message>
    <message>
        <source>Cornrow</source>
        <translation>コーンロウ</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>セクション</translation>
    </message>
    <message>
        <source>The map of the hair that it gathers. With none, all the hair that is in no section and no fringe. Ties that have the same section share it.</source>
        <translation>まとめる髪のマップです。指定しない場合は、どのセクションにも前髪にも属さないすべての髪です。同じセクションを持つ結びは、それを分け合います。</translation>
    </message>
    <message>
        <source>Half up</source>
        <translation>ハーフアップ</translation>
    </message>
    <message>
        <source>Gathers only the hair above the temples, and leaves the rest down.</source>
        <translation>こめかみより上の髪だけをまとめ、残りは下ろしたままにします。</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>分割数</translation>
    </message>
    <message>
        <source>Divides the section into so many rows for cornrows, or boxes for any other style.</source>
        <translation>セクションを、コーンロウではこの数の列に、ほかのスタイルではこの数のボックスに分けます。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>太さ</translation>
    </message>
    <message>
        <source>At 1, the gathered hair is as thick as the area of its section makes it.</source>
        <translation>1 では、まとめた髪はセクションの面積に見合った太さになります。</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>ゆるさ</translation>
    </message>
    <message>
        <source>0 draws the hair tight over the scalp. More leaves it loose on the way to the tie.</source>
        <translation>0 では髪を頭皮に沿ってきつく引きます。大きくすると、結び目までの髪がゆるみます。</translation>
    </message>
    <message>
        <source>Wisps</source>
        <translation>後れ毛</translation>
    </message>
    <message>
        <source>How many fine locks escape the tie at the temples and the nape.</source>
        <translation>こめかみと襟足で、結びからこぼれる細い毛束の量です。</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>ヘアゴム</translation>
    </message>
    <message>
        <source>Shows an elastic band around the hair. Of the exports, only cards have it.</source>
        <translation>髪のまわりにヘアゴムを表示します。エクスポートではカードにのみ含まれます。</translation>
    </message>
    <message>
        <source>Band colour</source>
        <translation>ヘアゴムの色</translation>
    </message>
    <message>
        <source>The colour of the band.</source>
        <translation>ヘアゴムの色です。</translation>
    </message>
</context>
<context>
    <name>coif::FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Import &amp;Mesh…</source>
        <translation>メッシュをインポート(&amp;M)…</translation>
    </message>
    <message>
        <source>Import Mesh</source>
        <translation>メッシュをインポート</translation>
    </message>
    <message>
        <source>Import S&amp;trands…</source>
        <translation>ストランドをインポート(&amp;T)…</translation>
    </message>
    <message>
        <source>Import Strands</source>
        <translation>ストランドをインポート</translation>
    </message>
    <message>
        <source>Re&amp;place Mesh…</source>
        <translation>メッシュを置き換え(&amp;P)…</translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation>メッシュを置き換え</translation>
    </message>
    <message>
        <source>Re&amp;load Changed Files</source>
        <translation>変更されたファイルを再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Ne&amp;w Scene</source>
        <translation>新規シーン(&amp;W)</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空のシーン</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>「%1」への変更を保存しますか？</translation>
    </message>
    <message>
        <source>Locate “%1”</source>
        <translation>「%1」の場所を指定</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>%1 を開きました</translation>
    </message>
    <message>
        <source>Reading the mesh</source>
        <translation>メッシュを読み込み中</translation>
    </message>
    <message>
        <source>Reading the strands</source>
        <translation>ストランドを読み込み中</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Nothing was saved, since another project was opened meanwhile.</source>
        <translation>その間に別のプロジェクトが開かれたため、保存されませんでした。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Changed by Another Program</source>
        <translation>別のプログラムによる変更</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since you opened or saved it.

Keep Both saves your work beside it as “%2”. Replace discards the other program&apos;s changes.</source>
        <translation>「%1」は、開いた後または保存した後に別のプログラムによって変更されました。

「両方を残す」は作業内容を同じ場所に「%2」として保存します。「置き換え」は別のプログラムによる変更を破棄します。</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>両方を残す</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>履歴をクリア</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
</context>
<context>
    <name>coif::FileWatcher</name>
    <message>
        <source>Changed on disk: %1</source>
        <translation>ディスク上で変更されました: %1</translation>
    </message>
</context>
<context>
    <name>coif::FrameGraph</name>
    <message>
        <source>Frame times</source>
        <translation>フレーム時間</translation>
    </message>
</context>
<context>
    <name>coif::GroomActions</name>
    <message>
        <source>&amp;Unfreeze All Hair</source>
        <translation>すべてのフリーズを解除(&amp;T)</translation>
    </message>
    <message>
        <source>Remove All Partings</source>
        <translation>すべての分け目を削除</translation>
    </message>
    <message>
        <source>Remove All Flow Strokes and Whorls</source>
        <translation>すべての毛流れストロークとつむじを削除</translation>
    </message>
    <message>
        <source>New Map…</source>
        <translation>新規マップ…</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>新規マップ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>New Section…</source>
        <translation>新規セクション…</translation>
    </message>
    <message>
        <source>New Section</source>
        <translation>新規セクション</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>セクション</translation>
    </message>
    <message>
        <source>Delete Map</source>
        <translation>マップを削除</translation>
    </message>
    <message>
        <source>&amp;Fill Map with Value</source>
        <translation>マップを値で塗りつぶし(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Erase Whole Map</source>
        <translation>マップ全体を消去(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Invert Map</source>
        <translation>マップを反転(&amp;I)</translation>
    </message>
    <message>
        <source>Mirror Map from +X to −X</source>
        <translation>マップを +X から −X へミラー</translation>
    </message>
    <message>
        <source>Mirror Map from −X to +X</source>
        <translation>マップを −X から +X へミラー</translation>
    </message>
    <message>
        <source>Flip Map Across X</source>
        <translation>マップを X で左右反転</translation>
    </message>
    <message>
        <source>C&amp;lear All Paint from Map</source>
        <translation>マップのペイントをすべてクリア(&amp;L)</translation>
    </message>
    <message>
        <source>Import Map…</source>
        <translation>マップをインポート…</translation>
    </message>
    <message>
        <source>E&amp;xport Map…</source>
        <translation>マップをエクスポート(&amp;X)…</translation>
    </message>
</context>
<context>
    <name>coif::GroomPanel</name>
    <message>
        <source>Ties</source>
        <translation>結び</translation>
    </message>
    <message>
        <source>Pages of the groom</source>
        <translation>グルームのページ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>モディファイア</translation>
    </message>
    <message>
        <source>Modifiers (solo)</source>
        <translation>モディファイア（ソロ）</translation>
    </message>
    <message>
        <source>Modifiers (%L1)</source>
        <translation>モディファイア（%L1）</translation>
    </message>
    <message>
        <source>Paint where hair grows</source>
        <translation>毛が生える場所をペイント</translation>
    </message>
    <message>
        <source>Paint the map: %1</source>
        <translation>マップをペイント: %1</translation>
    </message>
    <message>
        <source>No hair grows here yet.
Click a preset to grow some.</source>
        <translation>まだ毛が生えていません。
プリセットをクリックすると生やせます。</translation>
    </message>
    <message>
        <source>Select a mesh, or drop one on the window, to grow hair on it.</source>
        <translation>毛を生やすメッシュを選択するか、ウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Auto: %L1</source>
        <translation>自動: %L1</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message numerus="yes">
        <source>%Ln strand(s)</source>
        <translation>
            <numerusform>ストランド %Ln 本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln guide(s), %L1 points, grown in %L2 ms</source>
        <translation>
            <numerusform>ガイド %Ln 本、ポイント %L1 個、生成 %L2 ms</numerusform>
        </translation>
    </message>
    <message>
        <source>This hair hides only about %1% of the skin that it grows on. For a full coat, raise Strands, Length or Root width.</source>
        <translation>このヘアは地肌の約 %1% しか覆っていません。しっかり覆うには、「ストランド」、「長さ」、「根元の太さ」のいずれかを上げてください。</translation>
    </message>
</context>
<context>
    <name>coif::GuideActions</name>
    <message>
        <source>Select All Guides</source>
        <translation>すべてのガイドを選択</translation>
    </message>
    <message>
        <source>Select No Guides</source>
        <translation>ガイドの選択を解除</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>選択を反転</translation>
    </message>
    <message>
        <source>Select Section</source>
        <translation>セクションを選択</translation>
    </message>
    <message>
        <source>Hide Selected Guides</source>
        <translation>選択したガイドを非表示</translation>
    </message>
    <message>
        <source>Isolate Selected Guides</source>
        <translation>選択したガイドだけを表示</translation>
    </message>
    <message>
        <source>Unhide All Guides</source>
        <translation>すべてのガイドを再表示</translation>
    </message>
    <message>
        <source>Lock Selected Guides</source>
        <translation>選択したガイドをロック</translation>
    </message>
    <message>
        <source>Unlock Selected Guides</source>
        <translation>選択したガイドのロックを解除</translation>
    </message>
    <message>
        <source>Delete Selected Guides</source>
        <translation>選択したガイドを削除</translation>
    </message>
    <message>
        <source>Brushes reach all the hair again.</source>
        <translation>ブラシが再びすべてのヘアに作用します。</translation>
    </message>
    <message>
        <source>Puts them and their strands out of sight, and out of the brushes&apos; reach.</source>
        <translation>ガイドとそのストランドを隠し、ブラシが作用しないようにします。</translation>
    </message>
    <message>
        <source>Hides all the others.</source>
        <translation>ほかのガイドをすべて非表示にします。</translation>
    </message>
    <message>
        <source>Protects them as the Freeze brush does.</source>
        <translation>フリーズブラシと同じように保護します。</translation>
    </message>
    <message>
        <source>%L1 selected</source>
        <translation>選択 %L1</translation>
    </message>
    <message>
        <source>%L1 hidden</source>
        <translation>非表示 %L1</translation>
    </message>
</context>
<context>
    <name>coif::HeatLegend</name>
    <message>
        <source>Overdraw scale</source>
        <translation>オーバードローの凡例</translation>
    </message>
    <message>
        <source>The strands over each pixel, before those that opaque hair hides are skipped.</source>
        <translation>各ピクセルに重なるストランドの数です。不透明なヘアに隠れるものを省く前の値です。</translation>
    </message>
    <message>
        <source>%L1k+</source>
        <translation>%L1k+</translation>
    </message>
</context>
<context>
    <name>coif::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Y (Maya, glTF)</source>
        <translation>Y（Maya、glTF）</translation>
    </message>
    <message>
        <source>Z (Blender, 3ds Max, Unreal)</source>
        <translation>Z（Blender、3ds Max、Unreal）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>File&apos;s unit</source>
        <translation>ファイルの単位</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>上方向軸</translation>
    </message>
    <message>
        <source>%1 wide × %2 tall × %3 deep, in cm</source>
        <translation>幅 %1 × 高さ %2 × 奥行き %3 cm</translation>
    </message>
    <message>
        <source>Replace the bust and its hair</source>
        <translation>胸像とそのヘアを置き換える</translation>
    </message>
</context>
<context>
    <name>coif::JobButton</name>
    <message>
        <source>Cancelling…</source>
        <translation>キャンセル中…</translation>
    </message>
    <message>
        <source>Cancel (%L1%)</source>
        <translation>キャンセル（%L1%）</translation>
    </message>
</context>
<context>
    <name>coif::KeyButton</name>
    <message>
        <source>Key %1</source>
        <translation>%1 にキーを設定</translation>
    </message>
    <message>
        <source>Animate this: set a key at the playhead.</source>
        <translation>再生ヘッドの位置にキーを設定して、この値をアニメーションさせます。</translation>
    </message>
    <message>
        <source>Delete the key at the playhead. Right-click to delete them all.</source>
        <translation>再生ヘッドの位置のキーを削除します。右クリックですべて削除できます。</translation>
    </message>
    <message>
        <source>Set a key at the playhead. Editing the value sets one too.</source>
        <translation>再生ヘッドの位置にキーを設定します。値を編集してもキーが設定されます。</translation>
    </message>
    <message>
        <source>&amp;Set Key</source>
        <translation>キーを設定(&amp;S)</translation>
    </message>
    <message>
        <source>Delete &amp;All Keys</source>
        <translation>すべてのキーを削除(&amp;A)</translation>
    </message>
</context>
<context>
    <name>coif::LampList</name>
    <message>
        <source>Remove the lamp</source>
        <translation>ライトを削除</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>A scene can have %1 lamps.</source>
        <translation>シーンに置けるライトは %1 個までです。</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>ポイント追加</translation>
    </message>
    <message>
        <source>Add spot</source>
        <translation>スポット追加</translation>
    </message>
    <message>
        <source>Spot %L1</source>
        <translation>スポット %L1</translation>
    </message>
    <message>
        <source>Point %L1</source>
        <translation>ポイント %L1</translation>
    </message>
</context>
<context>
    <name>coif::LayersPanel</name>
    <message>
        <source>Add a layer</source>
        <translation>レイヤーを追加</translation>
    </message>
    <message>
        <source>Duplicate the layer, and hide the original</source>
        <translation>レイヤーを複製して元を非表示にする</translation>
    </message>
    <message>
        <source>Merge the layer into the one below</source>
        <translation>レイヤーを下のレイヤーに結合</translation>
    </message>
    <message>
        <source>Mirror the layer</source>
        <translation>レイヤーをミラー</translation>
    </message>
    <message>
        <source>Move the layer up</source>
        <translation>レイヤーを上へ移動</translation>
    </message>
    <message>
        <source>Move the layer down</source>
        <translation>レイヤーを下へ移動</translation>
    </message>
    <message>
        <source>Delete the layer and the work in it</source>
        <translation>レイヤーを作業内容ごと削除</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>How much of the layer&apos;s combing shows.</source>
        <translation>このレイヤーのコームを反映する度合いです。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Copy the Head&apos;s Left to Its Right</source>
        <translation>頭の左側を右側へコピー</translation>
    </message>
    <message>
        <source>Copy the Head&apos;s Right to Its Left</source>
        <translation>頭の右側を左側へコピー</translation>
    </message>
    <message>
        <source>Swap Left and Right</source>
        <translation>左右を入れ替え</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Combing is kept in layers.
Your first stroke makes one.</source>
        <translation>コームの結果はレイヤーに記録されます。
最初のストロークで作成されます。</translation>
    </message>
    <message>
        <source>Select a groom.</source>
        <translation>グルームを選択してください。</translation>
    </message>
</context>
<context>
    <name>coif::LivePage</name>
    <message>
        <source>Overdraw heat map</source>
        <translation>オーバードローのヒートマップ</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Hair passes</source>
        <translation>ヘアのパス</translation>
    </message>
    <message>
        <source>Strands drawn</source>
        <translation>描画ストランド数</translation>
    </message>
    <message>
        <source>Points drawn</source>
        <translation>描画ポイント数</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解像度</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU メモリ</translation>
    </message>
    <message>
        <source>Milliseconds for each frame that the viewport drew in motion. The dashed line is the budget.</source>
        <translation>動いている間にビューポートが描画した各フレームの時間（ミリ秒）です。破線はバジェットです。</translation>
    </message>
    <message>
        <source>Strands over a pixel</source>
        <translation>ピクセルあたりのストランド数</translation>
    </message>
    <message>
        <source>This device has no GPU timestamps, so its frames cannot be timed.</source>
        <translation>このデバイスは GPU タイムスタンプに対応していないため、フレーム時間を計測できません。</translation>
    </message>
    <message>
        <source>Orbit or play to see what frames cost. A still viewport draws none.</source>
        <translation>視点を回転するか再生すると、フレームのコストが表示されます。静止中のビューポートは描画を行いません。</translation>
    </message>
    <message>
        <source>This device times only whole frames of the viewport. Measure gives the passes.</source>
        <translation>このデバイスでは、ビューポートはフレーム全体の時間しか計測できません。パスごとの時間は「計測」で確認できます。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
</context>
<context>
    <name>coif::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>A&amp;nimation</source>
        <translation>アニメーション(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>ビューポート</translation>
    </message>
    <message>
        <source>The arrow keys orbit, and with Shift pan. Plus and minus zoom.</source>
        <translation>矢印キーで視点を回転、Shift を押しながらでパンします。＋と－でズームします。</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直す(&amp;R): %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Groom</source>
        <translation>グルーム</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>キャプチャ</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>ベンチマーク</translation>
    </message>
    <message>
        <source>&amp;Find Setting</source>
        <translation>設定を検索(&amp;F)</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Close the console</source>
        <translation>コンソールを閉じる</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>コンソール</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>キーボードショートカット(&amp;K)…</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>環境設定(&amp;N)…</translation>
    </message>
    <message>
        <source>Search &amp;Commands…</source>
        <translation>コマンドを検索(&amp;C)…</translation>
    </message>
    <message>
        <source>Finds any command, setting or preset by name.</source>
        <translation>コマンド、設定、プリセットを名前で検索します。</translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation>スタート画面(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Coif</source>
        <translation>Coif について(&amp;A)</translation>
    </message>
    <message>
        <source>About Coif</source>
        <translation>Coif について</translation>
    </message>
    <message>
        <source>Coif %1, an editor for hair and fur.
It draws on %2, with %3 and Qt %4.</source>
        <translation>Coif %1 は、ヘアとファーのエディターです。
%2 上で、%3 と Qt %4 を使って描画しています。
日本語は機械翻訳です。</translation>
    </message>
    <message>
        <source>This has not finished: %1</source>
        <translation>完了していない処理があります: %1</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>このまま終了</translation>
    </message>
</context>
<context>
    <name>coif::MapFileDialog</name>
    <message>
        <source>Import Map</source>
        <translation>マップをインポート</translation>
    </message>
    <message>
        <source>Export Map</source>
        <translation>マップをエクスポート</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>グレー</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>アルファ</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>White stands for</source>
        <translation>白に対応する値</translation>
    </message>
    <message>
        <source>Subdivide where the paint is finer than the mesh</source>
        <translation>ペイントがメッシュより細かい箇所を細分化</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>幅と高さ</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>エクスポート中</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
</context>
<context>
    <name>coif::MapLegend</name>
    <message>
        <source>Map legend</source>
        <translation>マップの凡例</translation>
    </message>
    <message>
        <source>The colours of the map on the skin, and its value under the pointer.</source>
        <translation>皮膚上のマップの色と、ポインター位置の値です。</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
</context>
<context>
    <name>coif::MeasurePage</name>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Measure cards too</source>
        <translation>カードも計測</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>計測</translation>
    </message>
    <message>
        <source>Measure each modifier</source>
        <translation>モディファイアごとに計測</translation>
    </message>
    <message>
        <source>Fit to Budget</source>
        <translation>バジェットに合わせる</translation>
    </message>
    <message>
        <source>Close-up, medium and far</source>
        <translation>近景・中景・遠景</translation>
    </message>
    <message>
        <source>Close-up, medium and far look from the viewport&apos;s side. The hair spans 200%, 60% and 10% of the picture&apos;s height.</source>
        <translation>近景、中景、遠景はビューポートと同じ方向から見ます。ヘアはそれぞれ画像の高さの 200%、60%、10% を占めます。</translation>
    </message>
    <message>
        <source>Hair cards in place of the strands, with the triangles of the export dialog.</source>
        <translation>ストランドの代わりに、エクスポートダイアログの三角形数でヘアカードを描画します。</translation>
    </message>
    <message>
        <source>The time that switching it off saves. Below 0, the hair costs more without it, as when clumps hide strands.</source>
        <translation>オフにすると短縮される時間です。0 未満の場合は、束がストランドを隠すときなど、オフのほうが負荷が高くなります。</translation>
    </message>
    <message>
        <source>Measures its way to the strands, segments and level of detail that meet the budget in every shot and change the picture least. One undo takes it back.</source>
        <translation>すべてのショットでバジェットを満たしつつ、見た目の変化が最も小さいストランド数、セグメント数、LOD を計測しながら探します。1 回の操作で元に戻せます。</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム数</translation>
    </message>
    <message>
        <source>Rasteriser</source>
        <translation>ラスタライザー</translation>
    </message>
    <message>
        <source>This device has no GPU timestamps, so it cannot be measured.</source>
        <translation>このデバイスは GPU タイムスタンプに対応していないため、計測できません。</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>計測中</translation>
    </message>
    <message>
        <source>Fitting to the budget</source>
        <translation>バジェットに合わせて調整中</translation>
    </message>
    <message>
        <source>At %1 it is within the budget, so nothing was changed.</source>
        <translation>%1 でバジェット内に収まっているため、何も変更していません。</translation>
    </message>
    <message>
        <source>From %1 to %2, with a likeness of %L3 dB.</source>
        <translation>%1 から %2 になりました。類似度は %L3 dB です。</translation>
    </message>
    <message>
        <source>Other grooms changed: %L1</source>
        <translation>ほかに変更したグルーム: %L1</translation>
    </message>
</context>
<context>
    <name>coif::MeshImportDialog</name>
    <message>
        <source>Import Mesh</source>
        <translation>メッシュをインポート</translation>
    </message>
    <message>
        <source>Fit to head size</source>
        <translation>頭部のサイズに合わせる</translation>
    </message>
    <message>
        <source>Scales the mesh so that its head is an adult&apos;s, which the hair presets are made for.</source>
        <translation>頭部が成人のサイズになるようメッシュをスケールします。ヘアのプリセットはこのサイズを前提としています。</translation>
    </message>
    <message>
        <source>Scales the mesh to its size in the real world, such as an animal&apos;s length from nose to tail.</source>
        <translation>動物の鼻から尾までの長さなど、実際の大きさにメッシュを合わせます。</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>最長辺</translation>
    </message>
    <message>
        <source>That is an unlikely size for a character. Type its real longest side.</source>
        <translation>キャラクターとしては不自然な大きさです。実際の最長辺を入力してください。</translation>
    </message>
    <message>
        <source>%L1 m, as the file declares</source>
        <translation>%L1 m (ファイルの宣言どおり)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln joint(s)</source>
        <translation>
            <numerusform>ジョイント %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln clip(s)</source>
        <translation>
            <numerusform>クリップ %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>All Parts</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>No Parts</source>
        <translation>すべて解除</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>まだ生やさない</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>生やすヘア</translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation>メッシュを置き換え</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Grow as hair on “%1”</source>
        <translation>「%1」のヘアとして生やす</translation>
    </message>
    <message>
        <source>Traces hair cards, tubes or a shell, and grows a groom in their shape.</source>
        <translation>ヘアカード、チューブ、シェルをトレースし、その形のグルームを生成します。</translation>
    </message>
    <message>
        <source>The mesh does not lie on that head&apos;s skin in any usual unit.</source>
        <translation>このメッシュは、一般的などの単位でもその頭の皮膚に載りません。</translation>
    </message>
    <message>
        <source>Replace the hair that it has</source>
        <translation>既存のヘアを置き換える</translation>
    </message>
    <message>
        <source>Keep at least one part.</source>
        <translation>パーツを 1 つ以上残してください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>三角形 %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>An animal, %1</source>
        <translation>動物、%1</translation>
    </message>
    <message>
        <source>A head, %1</source>
        <translation>頭部を検出、%1</translation>
    </message>
    <message>
        <source>A character, %1</source>
        <translation>キャラクター、%1</translation>
    </message>
    <message>
        <source>%1, no head found</source>
        <translation>%1、頭部は未検出</translation>
    </message>
    <message>
        <source>Reading the mesh</source>
        <translation>メッシュを読み込み中</translation>
    </message>
    <message>
        <source>To play a clip, choose it at the right end of the timeline.</source>
        <translation>クリップを再生するには、タイムラインの右端で選んでください。</translation>
    </message>
</context>
<context>
    <name>coif::MessageArea</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Drawing has stopped</source>
        <translation>描画が停止しました</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>The viewport cannot draw: %1
Your work is unharmed and can be saved.</source>
        <translation>ビューポートを描画できません: %1
作業内容は失われておらず、保存できます。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>場所を指定…</translation>
    </message>
</context>
<context>
    <name>coif::ModifierFieldForm</name>
    <message>
        <source>Where it acts</source>
        <translation>適用範囲</translation>
    </message>
    <message>
        <source>Needs Mask noise above 0.</source>
        <translation>マスクノイズを 0 より大きくする必要があります。</translation>
    </message>
</context>
<context>
    <name>coif::ModifierList</name>
    <message>
        <source>Modifiers</source>
        <translation>モディファイア</translation>
    </message>
    <message>
        <source>Drag or Ctrl+Up and Down reorders  ·  Double-click renames  ·  Space switches off  ·  S for solo</source>
        <translation>ドラッグまたは Ctrl+上下キーで並べ替え  ·  ダブルクリックで名前を変更  ·  スペースでオフ  ·  S でソロ</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>ソロ</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Hidden while another modifier is solo</source>
        <translation>他のモディファイアがソロのため非表示</translation>
    </message>
    <message>
        <source>Solo: shows it without the other modifiers</source>
        <translation>ソロ: 他のモディファイアなしで表示します</translation>
    </message>
    <message>
        <source>Switches it on or off</source>
        <translation>オンとオフを切り替えます</translation>
    </message>
</context>
<context>
    <name>coif::ModifierPanel</name>
    <message>
        <source>Modifiers add clumps, noise, curls and colour to the hair that the settings grow. They apply from the top down.</source>
        <translation>モディファイアは、設定で生やした毛にクランプ、ノイズ、カール、色を加えます。上から順に適用されます。</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>モディファイア</translation>
    </message>
    <message>
        <source>Show Modifiers</source>
        <translation>モディファイアを表示</translation>
    </message>
    <message>
        <source>Modifier On</source>
        <translation>モディファイアをオン</translation>
    </message>
    <message>
        <source>Solo Modifier</source>
        <translation>モディファイアをソロにする</translation>
    </message>
    <message>
        <source>End Solo</source>
        <translation>ソロを解除</translation>
    </message>
    <message>
        <source>Move Modifier Up</source>
        <translation>モディファイアを上へ移動</translation>
    </message>
    <message>
        <source>Move Modifier Down</source>
        <translation>モディファイアを下へ移動</translation>
    </message>
    <message>
        <source>Rename Modifier</source>
        <translation>モディファイアの名前を変更</translation>
    </message>
    <message>
        <source>Duplicate Modifier</source>
        <translation>モディファイアを複製</translation>
    </message>
    <message>
        <source>Delete Modifier</source>
        <translation>モディファイアを削除</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add a modifier</source>
        <translation>モディファイアを追加</translation>
    </message>
    <message>
        <source>A groom holds at most %1 modifiers.</source>
        <translation>1 つのグルームに追加できるモディファイアは %1 個までです。</translation>
    </message>
    <message>
        <source>Paint the mask</source>
        <translation>マスクをペイント</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>新規マップ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>%1 mask</source>
        <translation>%1 のマスク</translation>
    </message>
    <message>
        <source>This modifier is switched off.</source>
        <translation>このモディファイアはオフです。</translation>
    </message>
    <message>
        <source>This modifier is hidden while another is solo.</source>
        <translation>他のモディファイアがソロのため、このモディファイアは非表示です。</translation>
    </message>
</context>
<context>
    <name>coif::NumberField</name>
    <message>
        <source>Drag sideways to change it, with Shift finely  ·  Click to type  ·  Up and Down step</source>
        <translation>左右ドラッグで変更（Shift で微調整）  ·  クリックで入力  ·  上下キーで増減</translation>
    </message>
</context>
<context>
    <name>coif::OptionsBar</name>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>What to paint. It multiplies the setting, so 1 changes nothing.</source>
        <translation>ペイントする値です。設定に乗算されるため、1 では変化しません。</translation>
    </message>
    <message>
        <source>What to paint.</source>
        <translation>ペイントする値です。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>%1 paints where hair grows</source>
        <translation>%1 で生える範囲をペイント</translation>
    </message>
    <message>
        <source>%1 combs it</source>
        <translation>%1 でコーム</translation>
    </message>
    <message>
        <source>%1 parts it</source>
        <translation>%1 で分け目</translation>
    </message>
    <message>
        <source>Fill, invert, mirror, import or export the map</source>
        <translation>マップの塗りつぶし、反転、ミラー、インポート、エクスポート</translation>
    </message>
    <message>
        <source>On screen, so zoom in for finer work. Ctrl + right-drag with a brush changes it too.</source>
        <translation>画面上の大きさです。細かい作業にはズームインしてください。ブラシ使用中の Ctrl+右ドラッグでも変更できます。</translation>
    </message>
    <message>
        <source>How much one stroke does.</source>
        <translation>1 回のストロークの効き具合です。</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>フォールオフ</translation>
    </message>
    <message>
        <source>The share of the radius over which the brush fades out.</source>
        <translation>半径のうち、ブラシの効果が減衰する部分の割合です。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>太さ</translation>
    </message>
    <message>
        <source>The width of the line of roots.</source>
        <translation>根元ラインの太さです。</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>ぼかし</translation>
    </message>
    <message>
        <source>Strands end at random up to this far short of the line. 0 is a blunt cut.</source>
        <translation>ストランドは線の手前、最大この距離でランダムに終わります。0 で切りそろえます。</translation>
    </message>
    <message>
        <source>Brushes keep to the selected guides, and leave hidden ones alone.</source>
        <translation>ブラシは選択中のガイドだけに作用し、非表示のガイドには作用しません。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>The map to paint. Density says where hair grows, Dye colours it, and the others vary a setting or mask a modifier.</source>
        <translation>ペイントするマップです。密度は毛が生える場所を決め、染色は色を付けます。それ以外は設定に強弱を付けるか、モディファイアをマスクします。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>The colour that the painted hair takes.</source>
        <translation>ペイントした毛に付ける色です。</translation>
    </message>
    <message>
        <source>No section</source>
        <translation>セクションなし</translation>
    </message>
    <message>
        <source>New Section…</source>
        <translation>新規セクション…</translation>
    </message>
</context>
<context>
    <name>coif::Outliner</name>
    <message>
        <source>&amp;Rename</source>
        <translation>名前を変更(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>アウトライナー</translation>
    </message>
    <message>
        <source>Double-click renames  ·  The eye hides  ·  Right-click for more</source>
        <translation>ダブルクリックで名前を変更  ·  目のアイコンで非表示  ·  右クリックでメニュー</translation>
    </message>
    <message>
        <source>&amp;Copy Hair To</source>
        <translation>ヘアのコピー先(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Move Hair To</source>
        <translation>ヘアの移動先(&amp;M)</translation>
    </message>
    <message>
        <source>Duplic&amp;ate Groom</source>
        <translation>グルームを複製(&amp;A)</translation>
    </message>
    <message>
        <source>Mirror &amp;Groom</source>
        <translation>グルームをミラー(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;olo Groom</source>
        <translation>グルームをソロにする(&amp;O)</translation>
    </message>
    <message>
        <source>The viewport draws only the selected groom. Captures and exports are not affected.</source>
        <translation>ビューポートには選択中のグルームだけを描画します。キャプチャとエクスポートには影響しません。</translation>
    </message>
    <message>
        <source>The scene has no other mesh</source>
        <translation>シーンに他のメッシュがありません</translation>
    </message>
    <message>
        <source>Parts and materials</source>
        <translation>パーツとマテリアル</translation>
    </message>
    <message>
        <source>A part</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>A material</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
</context>
<context>
    <name>coif::PathField</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
</context>
<context>
    <name>coif::PickerSource</name>
    <message>
        <source>Preparing the mesh</source>
        <translation>メッシュを準備中</translation>
    </message>
</context>
<context>
    <name>coif::PreferencesDialog</name>
    <message>
        <source>The middle button, or Alt + left, orbits; add Shift to pan or Ctrl to zoom. The number pad turns the view.</source>
        <translation>中ボタンまたは Alt + 左ボタンで視点を回転し、Shift を加えるとパン、Ctrl を加えるとズームします。テンキーでも視点を切り替えられます。</translation>
    </message>
    <message>
        <source>With Alt, the left button orbits, the middle one pans and the right one zooms.</source>
        <translation>Alt を押しながら、左ボタンで回転、中ボタンでパン、右ボタンでズームします。</translation>
    </message>
    <message>
        <source>The left button orbits wherever no tool takes it, and the right one pans. Blender&apos;s and Maya&apos;s buttons work too.</source>
        <translation>ツールが使わない場所では左ボタンで視点を回転し、右ボタンでパンします。Blender や Maya のボタン操作も使えます。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>環境設定</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Show the start screen when Coif opens</source>
        <translation>Coif の起動時にスタート画面を表示</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>%1 (no font is installed)</source>
        <translation>%1（フォントがありません）</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>It changes when Coif next starts.</source>
        <translation>次回の起動時に切り替わります。</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>ナビゲーション</translation>
    </message>
</context>
<context>
    <name>coif::Preset</name>
    <message>
        <source>Afro</source>
        <translation>アフロ</translation>
    </message>
    <message>
        <source>A full, round crown of tight coils.</source>
        <translation>細かいコイルが丸く豊かに広がるスタイルです。</translation>
    </message>
    <message>
        <source>Beach waves</source>
        <translation>ビーチウェーブ</translation>
    </message>
    <message>
        <source>Loose waves, bleached by the sun toward the tips.</source>
        <translation>毛先が日に焼けて明るくなった、ゆるいウェーブです。</translation>
    </message>
    <message>
        <source>Beard</source>
        <translation>ひげ</translation>
    </message>
    <message>
        <source>A full, short beard with a moustache.</source>
        <translation>口ひげのある、短く濃いあごひげです。</translation>
    </message>
    <message>
        <source>Blond, dark roots</source>
        <translation>根元が暗い金髪</translation>
    </message>
    <message>
        <source>Blond that has grown out.</source>
        <translation>根元の地毛が伸びてきたブロンドです。</translation>
    </message>
    <message>
        <source>Bob with a fringe</source>
        <translation>前髪ありボブ</translation>
    </message>
    <message>
        <source>Braid</source>
        <translation>三つ編み</translation>
    </message>
    <message>
        <source>Combed back into one three-strand plait.</source>
        <translation>後ろにとかして 1 本の三つ編みにしたスタイルです。</translation>
    </message>
    <message>
        <source>Buzz cut</source>
        <translation>丸刈り</translation>
    </message>
    <message>
        <source>Clipped to 14 mm.</source>
        <translation>14 mm に刈ったスタイルです。</translation>
    </message>
    <message>
        <source>Cat coat</source>
        <translation>ネコの毛並み</translation>
    </message>
    <message>
        <source>A soft grey coat.</source>
        <translation>柔らかいグレーの毛並みです。</translation>
    </message>
    <message>
        <source>Centre parting</source>
        <translation>センター分け</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>カッパー</translation>
    </message>
    <message>
        <source>Double coat</source>
        <translation>ダブルコート</translation>
    </message>
    <message>
        <source>A pale, woolly undercoat with long, dark guard hairs.</source>
        <translation>淡い色のふわふわした下毛に、長く濃い色の上毛が重なります。</translation>
    </message>
    <message>
        <source>Eyebrows</source>
        <translation>眉</translation>
    </message>
    <message>
        <source>Fluffy tail</source>
        <translation>ふさふさの尻尾</translation>
    </message>
    <message>
        <source>Long red fur with white tips.</source>
        <translation>毛先が白い、長い赤毛のファーです。</translation>
    </message>
    <message>
        <source>Fox coat</source>
        <translation>キツネの毛並み</translation>
    </message>
    <message>
        <source>A red coat with pale tips.</source>
        <translation>毛先が淡い色の、赤い毛並みです。</translation>
    </message>
    <message>
        <source>Long fur</source>
        <translation>ロングファー</translation>
    </message>
    <message>
        <source>Fluffy, clumped and simulated.</source>
        <translation>ふわふわで束感があり、シミュレーションで動きます。</translation>
    </message>
    <message>
        <source>Short fur</source>
        <translation>ショートファー</translation>
    </message>
    <message>
        <source>A dense pelt.</source>
        <translation>密に生えた毛皮です。</translation>
    </message>
    <message>
        <source>Glossy black</source>
        <translation>つやのある黒髪</translation>
    </message>
    <message>
        <source>Curly</source>
        <translation>カーリー</translation>
    </message>
    <message>
        <source>Springy ringlets, near black.</source>
        <translation>黒に近い、弾力のある巻き毛です。</translation>
    </message>
    <message>
        <source>Ponytail</source>
        <translation>ポニーテール</translation>
    </message>
    <message>
        <source>Combed back and tied.</source>
        <translation>後ろにとかして結んだスタイルです。</translation>
    </message>
    <message>
        <source>Crew cut</source>
        <translation>クルーカット</translation>
    </message>
    <message>
        <source>Short on top, clipped at the sides.</source>
        <translation>トップは短く、サイドは刈り上げています。</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>ストレート</translation>
    </message>
    <message>
        <source>Long, dark brown and lightly clumped.</source>
        <translation>軽い束感のある、ダークブラウンのロングです。</translation>
    </message>
    <message>
        <source>Wavy</source>
        <translation>ウェーブ</translation>
    </message>
    <message>
        <source>Clumped waves, mid brown with some red.</source>
        <translation>束感のあるウェーブで、赤みがかったミディアムブラウンです。</translation>
    </message>
    <message>
        <source>Pastel pink</source>
        <translation>パステルピンク</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>アグーチ</translation>
    </message>
    <message>
        <source>Each hair has a pale band and a dark tip, as in a wolf or a rabbit.</source>
        <translation>オオカミやウサギのように、各毛に淡い帯と暗い毛先があります。</translation>
    </message>
    <message>
        <source>Ash blond</source>
        <translation>アッシュブロンド</translation>
    </message>
    <message>
        <source>Cool blond, with no gold in it.</source>
        <translation>黄みのないクールな金髪です。</translation>
    </message>
    <message>
        <source>Auburn</source>
        <translation>赤褐色</translation>
    </message>
    <message>
        <source>Dark red-brown.</source>
        <translation>暗い赤茶色です。</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒髪</translation>
    </message>
    <message>
        <source>A soft, natural black.</source>
        <translation>柔らかく自然な黒です。</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <translation>栗色</translation>
    </message>
    <message>
        <source>Mid brown with a red glow.</source>
        <translation>赤みを帯びた中間の茶色です。</translation>
    </message>
    <message>
        <source>Bright copper.</source>
        <translation>明るい銅色です。</translation>
    </message>
    <message>
        <source>Dark brown</source>
        <translation>ダークブラウン</translation>
    </message>
    <message>
        <source>Deep brown, warm where the light comes through.</source>
        <translation>光が透けると暖かみが出る深い茶色です。</translation>
    </message>
    <message>
        <source>Black with a hard shine.</source>
        <translation>強いつやのある黒です。</translation>
    </message>
    <message>
        <source>Golden blond</source>
        <translation>ゴールドブロンド</translation>
    </message>
    <message>
        <source>Warm blond, paler toward the tips.</source>
        <translation>暖かみのある金髪で、毛先ほど明るくなります。</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>ハイライト</translation>
    </message>
    <message>
        <source>Brown, with blond highlights and darker lowlights.</source>
        <translation>ブラウンに、ブロンドのハイライトと暗めのローライト。</translation>
    </message>
    <message>
        <source>Light brown</source>
        <translation>ライトブラウン</translation>
    </message>
    <message>
        <source>Between brown and blond, paler toward the tips.</source>
        <translation>茶色と金髪の中間で、毛先ほど明るくなります。</translation>
    </message>
    <message>
        <source>Ombré</source>
        <translation>オンブレ</translation>
    </message>
    <message>
        <source>Dark at the roots, and honey at the ends.</source>
        <translation>根元は暗く、毛先はハニー色。</translation>
    </message>
    <message>
        <source>Bleached, then dyed pink.</source>
        <translation>ブリーチしてからピンクに染めたスタイルです。</translation>
    </message>
    <message>
        <source>Platinum</source>
        <translation>プラチナブロンド</translation>
    </message>
    <message>
        <source>The palest blond.</source>
        <translation>最も淡い金髪です。</translation>
    </message>
    <message>
        <source>Salt and pepper</source>
        <translation>ごま塩</translation>
    </message>
    <message>
        <source>Dark hair, of which nearly half has turned white.</source>
        <translation>半分近くが白髪になった暗い髪です。</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白髪</translation>
    </message>
    <message>
        <source>Hair that has lost all its pigment.</source>
        <translation>色素がすべて抜けた髪です。</translation>
    </message>
    <message>
        <source>Beard stubble</source>
        <translation>無精ひげ</translation>
    </message>
    <message>
        <source>Three days without a shave.</source>
        <translation>3 日間剃っていないひげです。</translation>
    </message>
    <message>
        <source>A pair of brows that fit the face.</source>
        <translation>顔に合わせて生える左右の眉です。</translation>
    </message>
    <message>
        <source>Lashes</source>
        <translation>まつげ</translation>
    </message>
    <message>
        <source>Upper and lower lashes that find the eyelids.</source>
        <translation>まぶたに合わせて生える上下のまつげです。</translation>
    </message>
    <message>
        <source>Moustache</source>
        <translation>口ひげ</translation>
    </message>
    <message>
        <source>A moustache that clears the mouth.</source>
        <translation>口にかからない口ひげです。</translation>
    </message>
    <message>
        <source>Peach fuzz</source>
        <translation>産毛</translation>
    </message>
    <message>
        <source>The fine, pale down of the face and neck.</source>
        <translation>顔と首の細く淡い産毛です。</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>ひげ（触毛）</translation>
    </message>
    <message>
        <source>Long, stiff hairs on either side of the muzzle.</source>
        <translation>マズルの両側に生える長く硬い毛。</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>クマ</translation>
    </message>
    <message>
        <source>A deep, shaggy brown coat with pale tips.</source>
        <translation>毛先の明るい、深くふさふさした茶色の被毛。</translation>
    </message>
    <message>
        <source>A short, soft grey coat with ticked hairs.</source>
        <translation>ティッキングのある短く柔らかい灰色の被毛。</translation>
    </message>
    <message>
        <source>A red coat, white beneath, with black socks and a bushy tail.</source>
        <translation>腹が白く、脚が黒く、尾がふさふさした赤い被毛。</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>ウマ</translation>
    </message>
    <message>
        <source>A sleek bay coat, with a black mane and tail.</source>
        <translation>黒いたてがみと尾を持つ、つややかな鹿毛。</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>ヒツジ</translation>
    </message>
    <message>
        <source>A thick, crimped fleece, with a short face and legs.</source>
        <translation>顔と脚が短毛の、厚く縮れた羊毛。</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>オオカミ</translation>
    </message>
    <message>
        <source>A grey double coat with banded guard hairs, a ruff and a dark saddle.</source>
        <translation>縞のあるガードヘア、首の飾り毛、暗い背を持つ灰色のダブルコート。</translation>
    </message>
    <message>
        <source>Cut at the jaw, with a fringe to the brow.</source>
        <translation>あごの高さで切りそろえ、前髪は眉までです。</translation>
    </message>
    <message>
        <source>Box braids</source>
        <translation>ボックスブレイズ</translation>
    </message>
    <message>
        <source>Long, thin plaits, each from its own box of scalp.</source>
        <translation>頭皮の区画ごとに編んだ、細く長い三つ編みです。</translation>
    </message>
    <message>
        <source>Bun</source>
        <translation>お団子</translation>
    </message>
    <message>
        <source>Gathered loosely and wound at the back of the head.</source>
        <translation>ゆるくまとめて後頭部で巻いたスタイルです。</translation>
    </message>
    <message>
        <source>Long and sleek, parted in the middle.</source>
        <translation>センター分けの、長くなめらかなヘアです。</translation>
    </message>
    <message>
        <source>Cornrows</source>
        <translation>コーンロウ</translation>
    </message>
    <message>
        <source>Ten rows, braided close to the scalp from brow to nape.</source>
        <translation>額から襟足まで頭皮に沿って編んだ10列です。</translation>
    </message>
    <message>
        <source>French braid</source>
        <translation>編み込み</translation>
    </message>
    <message>
        <source>One plait that takes in hair from the crown to the nape.</source>
        <translation>頭頂から襟足までヘアを取り込む1本の編み込みです。</translation>
    </message>
    <message>
        <source>Half up</source>
        <translation>ハーフアップ</translation>
    </message>
    <message>
        <source>Loose waves, with the hair above the temples tied back.</source>
        <translation>こめかみより上を後ろで結んだ、ゆるいウェーブです。</translation>
    </message>
    <message>
        <source>Layered</source>
        <translation>レイヤーカット</translation>
    </message>
    <message>
        <source>Shoulder-length, in long layers that frame the face.</source>
        <translation>肩までの長さで、顔まわりに長めのレイヤーが入っています。</translation>
    </message>
    <message>
        <source>Locs</source>
        <translation>ロックス</translation>
    </message>
    <message>
        <source>Matted ropes to the shoulder.</source>
        <translation>肩までの、絡み合ったロープ状のヘアです。</translation>
    </message>
    <message>
        <source>Loose curls</source>
        <translation>ゆるいカール</translation>
    </message>
    <message>
        <source>Wide, soft curls to the shoulder.</source>
        <translation>肩までの大きく柔らかなカール。</translation>
    </message>
    <message>
        <source>Pigtails</source>
        <translation>ツインテール</translation>
    </message>
    <message>
        <source>Parted down the middle and tied behind each ear.</source>
        <translation>真ん中で分けて、両耳の後ろで結んだスタイルです。</translation>
    </message>
    <message>
        <source>Quiff</source>
        <translation>クイッフ</translation>
    </message>
    <message>
        <source>Swept up and back from the forehead, over tapered sides.</source>
        <translation>前髪を上げて後ろに流し、サイドを刈り上げたスタイルです。</translation>
    </message>
    <message>
        <source>Side parting</source>
        <translation>サイドパート</translation>
    </message>
    <message>
        <source>Parted and brushed across the top, with tapered sides.</source>
        <translation>分けてトップを横に流し、サイドを刈り上げています。</translation>
    </message>
    <message>
        <source>Stubble</source>
        <translation>短い丸刈り</translation>
    </message>
    <message>
        <source>Clipped to 6 mm.</source>
        <translation>6 mm に刈ったスタイルです。</translation>
    </message>
    <message>
        <source>Textured crop</source>
        <translation>テクスチャークロップ</translation>
    </message>
    <message>
        <source>Pushed forward to a short fringe, over a high fade.</source>
        <translation>ハイフェードの上で、短い前髪へ向けて前に流しています。</translation>
    </message>
    <message>
        <source>Thinning</source>
        <translation>薄毛</translation>
    </message>
    <message>
        <source>Greying, and thin at the crown and the temples.</source>
        <translation>白髪交じりで、頭頂部とこめかみが薄い髪。</translation>
    </message>
    <message>
        <source>Tight coils</source>
        <translation>タイトコイル</translation>
    </message>
    <message>
        <source>Small, dense coils.</source>
        <translation>小さく密なコイルです。</translation>
    </message>
</context>
<context>
    <name>coif::PresetBrowser</name>
    <message>
        <source>Save as &amp;Preset…</source>
        <translation>プリセットとして保存(&amp;P)…</translation>
    </message>
    <message>
        <source>Save &amp;All Grooms as Preset…</source>
        <translation>すべてのグルームをプリセットとして保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Keep painting and combing</source>
        <translation>ペイントとコームを保持</translation>
    </message>
    <message>
        <source>A preset then changes only the settings, and leaves the groom&apos;s maps, layers and partings.</source>
        <translation>プリセットは設定だけを変更し、グルームのマップ、レイヤー、分け目はそのまま残します。</translation>
    </message>
    <message>
        <source>The presets&apos; pictures cannot be drawn: %1</source>
        <translation>プリセットのサムネイルを描画できません: %1</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Styles</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>カラー</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>顔</translation>
    </message>
    <message>
        <source>Fur</source>
        <translation>ファー</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>自作</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>適用(&amp;A)</translation>
    </message>
    <message>
        <source>Add as Another &amp;Groom</source>
        <translation>別のグルームとして追加(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
    <message>
        <source>Delete the preset “%1”? Grooms that wear it stay as they are.</source>
        <translation>プリセット「%1」を削除しますか？適用済みのグルームは変わりません。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Save as Preset</source>
        <translation>プリセットとして保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>My style</source>
        <translation>マイスタイル</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>You already have a preset named “%1”.</source>
        <translation>「%1」というプリセットはすでに存在します。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Saving the preset</source>
        <translation>プリセットを保存中</translation>
    </message>
    <message>
        <source>Saved the preset “%1”.</source>
        <translation>プリセット「%1」を保存しました。</translation>
    </message>
    <message>
        <source>Deleting the preset</source>
        <translation>プリセットを削除中</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>%1 を削除できません: %2</translation>
    </message>
    <message>
        <source>Deleted the preset “%1”.</source>
        <translation>プリセット「%1」を削除しました。</translation>
    </message>
</context>
<context>
    <name>coif::PresetGrid</name>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Click puts it on the selection  ·  Right-click adds it as another groom</source>
        <translation>クリックで選択対象に適用  ·  右クリックで別のグルームとして追加</translation>
    </message>
    <message>
        <source>Grooms that you save as presets appear here.</source>
        <translation>プリセットとして保存したグルームがここに表示されます。</translation>
    </message>
</context>
<context>
    <name>coif::RampField</name>
    <message>
        <source>Click adds a key  ·  Drag moves it  ·  Right-click removes it</source>
        <translation>クリックでキーを追加  ·  ドラッグで移動  ·  右クリックで削除</translation>
    </message>
    <message>
        <source>×%L1 at %L2%</source>
        <translation>位置 %L2% で ×%L1</translation>
    </message>
</context>
<context>
    <name>coif::RecordForm</name>
    <message>
        <source>About %L1 s left.</source>
        <translation>残り約 %L1 秒。</translation>
    </message>
    <message>
        <source>About %L1 min left.</source>
        <translation>残り約 %L1 分。</translation>
    </message>
    <message>
        <source>Record To</source>
        <translation>録画の保存先</translation>
    </message>
    <message>
        <source>Pictures and videos (*.png *.%1)</source>
        <translation>画像と動画 (*.png *.%1)</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>録画</translation>
    </message>
    <message>
        <source>Along the timeline</source>
        <translation>タイムラインを再生</translation>
    </message>
    <message>
        <source>Turntable</source>
        <translation>ターンテーブル</translation>
    </message>
    <message>
        <source>Both play the timeline and the wind. A turntable also takes the camera once around.</source>
        <translation>どちらもタイムラインと風を再生します。ターンテーブルでは、さらにカメラが 1 周します。</translation>
    </message>
    <message>
        <source>The start, at rest</source>
        <translation>先頭（レスト状態）</translation>
    </message>
    <message>
        <source>The playhead, as it is</source>
        <translation>再生ヘッド（現在の状態）</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>フレーム/秒</translation>
    </message>
    <message>
        <source>Samples for each frame. More give smoother strands and take longer.</source>
        <translation>フレームごとのサンプル数です。増やすとストランドがなめらかになりますが、時間がかかります。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル数</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>モーション</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始位置</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>No program is set up to open %1.</source>
        <translation>%1 を開くプログラムが設定されていません。</translation>
    </message>
    <message>
        <source>Choose a file for the recording.</source>
        <translation>録画を保存するファイルを選んでください。</translation>
    </message>
    <message>
        <source>Video (.%1)</source>
        <translation>動画（.%1）</translation>
    </message>
    <message>
        <source>PNG sequence</source>
        <translation>PNG 連番</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s).</source>
        <translation>
            <numerusform>全 %Ln フレームです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Install FFmpeg to record a video.</source>
        <translation>動画を録画するには FFmpeg をインストールしてください。</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>録画中</translation>
    </message>
    <message>
        <source>Play the Recording</source>
        <translation>録画を再生</translation>
    </message>
    <message>
        <source>Open Its Folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Recorded %1</source>
        <translation>%1 に録画しました</translation>
    </message>
</context>
<context>
    <name>coif::ReferencePicture</name>
    <message>
        <source>Reading the reference picture</source>
        <translation>参照画像を読み込み中</translation>
    </message>
</context>
<context>
    <name>coif::RenderLoop</name>
    <message>
        <source>The hair&apos;s current pose was lost when the GPU failed. Choose Try Again above the viewport, or use the rest pose.</source>
        <translation>GPU の障害により、ヘアの現在のポーズが失われました。ビューポートの上の「再試行」を選ぶか、レストポーズを使用してください。</translation>
    </message>
</context>
<context>
    <name>coif::RunBrowser</name>
    <message>
        <source>%1 × %2 · %3 · %4</source>
        <translation>%1 × %2 · %3 · %4</translation>
    </message>
    <message>
        <source>Save the selected run as a report</source>
        <translation>選択した計測結果をレポートとして保存</translation>
    </message>
    <message>
        <source>Delete the selected run</source>
        <translation>選択した計測結果を削除</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>計測結果</translation>
    </message>
    <message>
        <source>Shot to compare</source>
        <translation>比較するショット</translation>
    </message>
    <message>
        <source>Add a JSON report to the runs</source>
        <translation>JSON レポートを計測結果に追加</translation>
    </message>
    <message>
        <source>&amp;JSON Report…</source>
        <translation>JSON レポート(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;CSV Table…</source>
        <translation>CSV テーブル(&amp;C)…</translation>
    </message>
    <message>
        <source>Tick runs to compare them</source>
        <translation>比較する計測結果にチェック</translation>
    </message>
    <message>
        <source>Double-click to rename it.</source>
        <translation>ダブルクリックで名前を変更できます。</translation>
    </message>
    <message>
        <source>The hair, in the costliest shot</source>
        <translation>最も重いショットでのヘアのコスト</translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <translation>まだ何も計測していません。</translation>
    </message>
    <message>
        <source>No run is ticked.</source>
        <translation>チェックされた計測結果がありません。</translation>
    </message>
    <message>
        <source>Add a Report</source>
        <translation>レポートを追加</translation>
    </message>
    <message>
        <source>Reports (*.json *.JSON)</source>
        <translation>レポート (*.json *.JSON)</translation>
    </message>
    <message>
        <source>Save a Report</source>
        <translation>レポートを保存</translation>
    </message>
    <message>
        <source>Reports (*.%1)</source>
        <translation>レポート (*.%1)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Delete the run “%1”?</source>
        <translation>計測結果「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>coif::RunTable</name>
    <message>
        <source>%L1 M</source>
        <translation>%L1 M</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>増減</translation>
    </message>
    <message>
        <source>+%L1%</source>
        <translation>+%L1%</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Of the budget</source>
        <translation>バジェット比</translation>
    </message>
    <message>
        <source>Hair, ms</source>
        <translation>ヘア（ms）</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>As cards</source>
        <translation>カードの場合</translation>
    </message>
    <message>
        <source>Frame, ms</source>
        <translation>フレーム（ms）</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95 パーセンタイル</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最大値</translation>
    </message>
    <message>
        <source>Without hair</source>
        <translation>ヘアなし</translation>
    </message>
    <message>
        <source>Passes, ms</source>
        <translation>パス（ms）</translation>
    </message>
    <message>
        <source>Grooms, ms</source>
        <translation>グルーム（ms）</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>描画量</translation>
    </message>
    <message>
        <source>Strands</source>
        <translation>ストランド</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>カバレッジ</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>オーバードロー</translation>
    </message>
    <message>
        <source>Peak overdraw</source>
        <translation>最大オーバードロー</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU メモリ</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Rasteriser</source>
        <translation>ラスタライザー</translation>
    </message>
    <message>
        <source>Measured differently</source>
        <translation>計測条件の違い</translation>
    </message>
</context>
<context>
    <name>coif::ScenePanel</name>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Groom</source>
        <translation>グルーム(&amp;G)</translation>
    </message>
    <message>
        <source>Groom to &amp;Paint</source>
        <translation>ペイント用グルーム(&amp;P)</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>胸像</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>オオカミ</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>カプセル</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>円柱</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>トランスフォーム</translation>
    </message>
    <message>
        <source>Add a groom or a mesh</source>
        <translation>グルームやメッシュを追加</translation>
    </message>
</context>
<context>
    <name>coif::ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>コマンドとキーを検索</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド一覧</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新しいキー</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>キーなし</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>すべてリセット</translation>
    </message>
    <message>
        <source>%1 works the menus or the controls, and cannot be given away.</source>
        <translation>%1 はメニューやコントロールの操作に使われるため、割り当てられません。</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 の割り当てを「%2」から外しました。</translation>
    </message>
</context>
<context>
    <name>coif::SizeField</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>HD</source>
        <translation>HD</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>フル HD</translation>
    </message>
    <message>
        <source>4K</source>
        <translation>4K</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>縦長</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>W</source>
        <comment>width</comment>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>H</source>
        <comment>height</comment>
        <translation>高さ</translation>
    </message>
</context>
<context>
    <name>coif::StartScreen</name>
    <message>
        <source>Start screen</source>
        <translation>スタート画面</translation>
    </message>
    <message>
        <source>Ready scenes</source>
        <translation>サンプルシーン</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近のプロジェクト</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Close the start screen</source>
        <translation>スタート画面を閉じる</translation>
    </message>
    <message>
        <source>Open a Project or a Mesh…</source>
        <translation>プロジェクトまたはメッシュを開く…</translation>
    </message>
    <message>
        <source>None yet. Change the hair in view, or drop a mesh on the window.</source>
        <translation>まだありません。表示中のヘアを編集するか、メッシュをウィンドウにドロップしてください。</translation>
    </message>
</context>
<context>
    <name>coif::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Software renderer</source>
        <translation>ソフトウェアレンダラー</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln strand(s)</source>
        <translation>
            <numerusform>ストランド %L1 / %Ln 本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln strand(s)</source>
        <translation>
            <numerusform>ストランド %Ln 本</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1% resolution</source>
        <translation>解像度 %L1%</translation>
    </message>
    <message>
        <source>Rendering %L1/%L2</source>
        <translation>レンダリング中 %L1/%L2</translation>
    </message>
    <message>
        <source>Rendered</source>
        <translation>レンダリング完了</translation>
    </message>
    <message>
        <source>Frame %L1 ms</source>
        <translation>フレーム %L1 ms</translation>
    </message>
    <message>
        <source>GPU %L1 ms</source>
        <translation>GPU %L1 ms</translation>
    </message>
</context>
<context>
    <name>coif::StrandImportDialog</name>
    <message numerus="yes">
        <source>%Ln guide(s)</source>
        <translation>
            <numerusform>ガイド %Ln 本</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Strands</source>
        <translation>ストランドをインポート</translation>
    </message>
    <message>
        <source>Use as guides, and grow hair between them</source>
        <translation>ガイドとして使用し、その間に毛を生やす</translation>
    </message>
    <message>
        <source>Replace the hair that it has</source>
        <translation>既存のヘアを置き換える</translation>
    </message>
    <message>
        <source>%L1: %2</source>
        <translation>%L1: %2</translation>
    </message>
    <message>
        <source>They come in as one groom, and an export writes them as groups again.</source>
        <translation>1 つのグルームとして読み込まれ、エクスポート時には再びグループとして書き出されます。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>A new entity</source>
        <translation>新規エンティティ</translation>
    </message>
    <message>
        <source>Put on</source>
        <translation>配置先</translation>
    </message>
    <message>
        <source>Needs an entity with a mesh. The groom can then be painted, parted, curled and clumped.</source>
        <translation>メッシュを持つエンティティが必要です。グルームにペイント、分け目、カール、クランプを適用できるようになります。</translation>
    </message>
    <message>
        <source>The same as the mesh&apos;s</source>
        <translation>メッシュと同じ</translation>
    </message>
    <message>
        <source>Fitting the strands</source>
        <translation>ストランドの位置を調整中</translation>
    </message>
    <message>
        <source>%L1 cm</source>
        <translation>%L1 cm</translation>
    </message>
    <message>
        <source>Choose a mesh to bind the roots to its skin.</source>
        <translation>根元を地肌にバインドするには、メッシュを選んでください。</translation>
    </message>
    <message>
        <source>The roots are bound to its skin.</source>
        <translation>根元はメッシュの地肌にバインドされます。</translation>
    </message>
    <message>
        <source>Roots are %L1 cm off its skin. Check unit and axis.</source>
        <translation>根元が地肌から %L1 cm 離れています。単位と軸を確認してください。</translation>
    </message>
    <message>
        <source>Roots sit within %L1 mm of its skin, and ride it.</source>
        <translation>根元は地肌から %L1 mm 以内にあり、地肌に追従します。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln strand(s)</source>
        <translation>
            <numerusform>ストランド %Ln 本</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coif::Text</name>
    <message>
        <source>There are none.</source>
        <translation>候補はありません。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>「%1」の間違いではありませんか？</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>選択肢: %1。</translation>
    </message>
    <message>
        <source>The nearest is &quot;%1&quot;.</source>
        <translation>最も近いのは「%1」です。</translation>
    </message>
    <message>
        <source>No setting meets a budget of %L1 ms: the cheapest that was measured costs %L2 ms. Nothing was changed.</source>
        <translation>%L1 ms のバジェットを満たす設定はありません。計測した中で最も軽い設定でも %L2 ms かかります。何も変更していません。</translation>
    </message>
    <message>
        <source>Fitting to the budget</source>
        <translation>バジェットに合わせて調整中</translation>
    </message>
    <message>
        <source>Making cards</source>
        <translation>カードを作成中</translation>
    </message>
    <message>
        <source>So many grooms need at least %1 triangles.</source>
        <translation>この数のグルームには、三角形が %1 個以上必要です。</translation>
    </message>
    <message>
        <source>%1 chains of %2 joints, with the character&apos;s own %3 joints, pass the limit of %L4 joints. There is room for %5 chains.</source>
        <translation>キャラクターのジョイント %3 個に、ジョイント %2 個のチェーンを %1 本加えると、ジョイント数の上限 %L4 を超えます。追加できるのは %5 本までです。</translation>
    </message>
    <message>
        <source>The joint “%1” is scaled to nothing, so no hair can be bound to its skeleton.</source>
        <translation>ジョイント「%1」のスケールがゼロのため、このスケルトンにはヘアをバインドできません。</translation>
    </message>
    <message>
        <source>Baking the scalp mask</source>
        <translation>頭皮マスクをベイク中</translation>
    </message>
    <message>
        <source>There is no scalp mask, because the mesh has no UVs, or they overlap too much.</source>
        <translation>メッシュに UV がないか、UV の重なりが多すぎるため、頭皮マスクは作成されません。</translation>
    </message>
    <message>
        <source>The preset replaced what was painted, combed or parted on &quot;%1&quot;. Undo brings it back. To take only a preset&apos;s fields, choose Keep painting and combing (keepWork).</source>
        <translation>「%1」のペイント、コーム、分け目はプリセットで置き換えられました。「元に戻す」で戻せます。プリセットのフィールドだけを適用するには、「ペイントとコームを保持」（keepWork）を選んでください。</translation>
    </message>
    <message>
        <source>The preset replaced these modifiers of &quot;%1&quot;: %2. Undo brings them back. To keep them, choose Keep painting and combing (keepWork).</source>
        <translation>プリセットが「%1」の次のモディファイアを置き換えました: %2。元に戻すと復元できます。残すには「ペイントとコームを保持」（keepWork）を選んでください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no room for these modifiers beside the preset&apos;s: %2. Undo brings them back.</source>
        <translation>「%1」には、プリセットのモディファイアに加えて次のモディファイアを入れる余地がありません: %2。元に戻すと復元できます。</translation>
    </message>
    <message>
        <source>The preset replaced these ties of &quot;%1&quot;: %2. Undo brings them back. To keep them, choose Keep painting and combing (keepWork).</source>
        <translation>プリセットが「%1」の次の結びを置き換えました: %2。元に戻すと復元されます。残すには「ペイントとコームを保持」(keepWork) を選んでください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; came with the last preset, so it was removed, with the work done on it. Undo brings it back.</source>
        <translation>「%1」は前のプリセットに付属していたため、作業内容ごと削除されました。「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>Takes only the preset&apos;s fields, and keeps all the maps, layers and partings, and your own modifiers and ties.</source>
        <translation>プリセットのフィールドだけを取り込み、すべてのマップ、レイヤー、分け目と、自分で追加したモディファイアと結びを残します。</translation>
    </message>
    <message>
        <source>the path of a file</source>
        <translation>ファイルパス</translation>
    </message>
    <message>
        <source>&quot;%1&quot; shows the strands of a file, which have no partings or ties, and no maps but dye and named ones. Set sourceAsGuides to grow hair on the mesh from them.</source>
        <translation>「%1」はファイルのストランドを表示しており、分け目や結びはなく、マップも染色と名前付きのものだけです。そこからメッシュにヘアを生やすには sourceAsGuides を設定してください。</translation>
    </message>
    <message>
        <source>density, for where roots grow; dye, for colour; a name that map_create was given; or the field that it scales: %1.</source>
        <translation>毛が生える場所を決める density、色を決める dye、map_create で付けた名前、または倍率をかけるフィールドです: %1。</translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;. %2</source>
        <translation>マップ「%1」はありません。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no mesh to paint on.</source>
        <translation>「%1」にはペイントできるメッシュがありません。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 を変更</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前を変更</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>The entity that the transform is relative to; null for the world.</source>
        <translation>トランスフォームの基準となるエンティティです。null はワールドです。</translation>
    </message>
    <message>
        <source>In the parent&apos;s space.</source>
        <translation>親の空間での値です。</translation>
    </message>
    <message>
        <source>About X, then Y, then Z.</source>
        <translation>X、Y、Z 軸の順に回転します。</translation>
    </message>
    <message>
        <source>%1 has no blend shape named &quot;%2&quot;. %3</source>
        <translation>%1 に「%2」という名前のブレンドシェイプはありません。%3</translation>
    </message>
    <message>
        <source>The path of a mesh file, or a built-in mesh: %1.</source>
        <translation>メッシュのファイルパス、または組み込みメッシュです: %1。</translation>
    </message>
    <message>
        <source>The parts of the file to keep. Empty keeps all.</source>
        <translation>ファイルのうち残すパーツです。空の場合はすべて残します。</translation>
    </message>
    <message>
        <source>The file&apos;s up axis; y unless given.</source>
        <translation>ファイルの上方向軸です。省略時: y。</translation>
    </message>
    <message>
        <source>The pose in which hair grows on a character: the one that its skin was bound in, or the one that the file was saved in. bind unless given.</source>
        <translation>キャラクターにヘアを生やすポーズです。スキンをバインドしたときのポーズか、ファイルを保存したときのポーズです。省略時は bind です。</translation>
    </message>
    <message>
        <source>The weights of blend shapes (morph targets) by name, at rest and in clips that do not animate them. null resets one, or all.</source>
        <translation>ブレンドシェイプ (モーフターゲット) の名前ごとのウェイトです。レスト時と、それをアニメーションしないクリップで使われます。null で 1 つまたはすべてをリセットします。</translation>
    </message>
    <message>
        <source>Gives the other blend shapes the file&apos;s weights, and not 0. true unless given.</source>
        <translation>その他のブレンドシェイプを 0 ではなくファイルのウェイトにします。省略時は true です。</translation>
    </message>
    <message>
        <source>Applies the file&apos;s texture transforms and UDIM tiles. true unless given.</source>
        <translation>ファイルのテクスチャトランスフォームと UDIM タイルを適用します。省略時は true です。</translation>
    </message>
    <message>
        <source>The mesh has no part or material named &quot;%1&quot;. %2</source>
        <translation>メッシュに「%1」というパーツやマテリアルはありません。%2</translation>
    </message>
    <message>
        <source>Scales the mesh but not its hair. A negative number mirrors. A new entity with no scale takes the unit that its FBX or USD file declares.</source>
        <translation>メッシュを拡大縮小します。毛は変わりません。負の値で反転します。スケールのない新しいエンティティは、FBX または USD ファイルが宣言する単位を使います。</translation>
    </message>
    <message>
        <source>Shows the colours and normal maps of the file&apos;s materials. true unless given.</source>
        <translation>ファイルのマテリアルの色とノーマルマップを表示します。省略時は true です。</translation>
    </message>
    <message>
        <source>The UV set that maps and exported roots use; null for that of the textures.</source>
        <translation>マップと書き出す毛根が使う UV セット。null でテクスチャと同じになります。</translation>
    </message>
    <message>
        <source>How many times the faces are divided and smoothed. null smooths only what the file marks as a subdivision surface.</source>
        <translation>面を分割して滑らかにする回数。null では、ファイルがサブディビジョンサーフェスとするものだけを滑らかにします。</translation>
    </message>
    <message>
        <source>The paths of FBX or glTF files with more clips for the same skeleton.</source>
        <translation>同じスケルトン用のクリップを持つ FBX または glTF ファイルのパス。</translation>
    </message>
    <message>
        <source>The parts or materials that are not drawn. Hair still grows on them and meets them.</source>
        <translation>描画しないパーツまたはマテリアル。毛は引き続きそこに生え、衝突します。</translation>
    </message>
    <message>
        <source>The skin&apos;s colour; null for that of the mesh&apos;s materials, or clay if they have none.</source>
        <translation>肌の色。null ではメッシュのマテリアルの色になり、色がなければ粘土色になります。</translation>
    </message>
    <message>
        <source>Shows the mesh. Its hair has its own switch.</source>
        <translation>メッシュを表示します。ヘアの表示は別に切り替えます。</translation>
    </message>
    <message>
        <source>Lets the mesh shade hair and meshes.</source>
        <translation>メッシュがヘアやメッシュに影を落とすようにします。</translation>
    </message>
    <message>
        <source>What to change. Anything left out stays as it is.</source>
        <translation>変更する内容です。省略した項目は変わりません。</translation>
    </message>
    <message>
        <source>Where the entity is.</source>
        <translation>エンティティの配置です。</translation>
    </message>
    <message>
        <source>Its mesh; null removes it. Another source resets the options for reading the file, and a scale that was not set by hand.</source>
        <translation>エンティティのメッシュです。null で削除します。source を変えると、ファイルの読み込みオプションと、手動で設定していないスケールはリセットされます。</translation>
    </message>
    <message>
        <source>Groom fields to set. Makes the groom if it is absent.</source>
        <translation>設定するグルームフィールドです。グルームがなければ作成します。</translation>
    </message>
    <message>
        <source>Unique in the scene. Left out, it comes from the mesh.</source>
        <translation>シーン内で一意の名前です。省略すると、メッシュから付けられます。</translation>
    </message>
    <message>
        <source>A new name. Grooms that refer to the entity follow it.</source>
        <translation>新しい名前です。このエンティティを参照するグルームも追従します。</translation>
    </message>
    <message>
        <source>Adds an entity: a mesh to grow hair on, or with no mesh, a group or a holder for a strand file.</source>
        <translation>エンティティを追加します。毛を生やすメッシュのほか、メッシュなしでグループやストランドファイルの入れ物にもできます。</translation>
    </message>
    <message>
        <source>Changes an entity&apos;s name, parent, transform, mesh or groom. With a groom it also replies as groom_update does.</source>
        <translation>エンティティの名前、親、トランスフォーム、メッシュ、グルームを変更します。グルームを指定すると、groom_update と同じ応答も返します。</translation>
    </message>
    <message>
        <source>Removes an entity with its grooms and its children. Other grooms lose it as their target or collider.</source>
        <translation>エンティティを、そのグルームや子とともに削除します。他のグルームの target やコライダーからも外れます。</translation>
    </message>
    <message>
        <source>Change the lamps</source>
        <translation>ライトを変更</translation>
    </message>
    <message>
        <source>Change the saved cameras</source>
        <translation>保存済みカメラを変更</translation>
    </message>
    <message>
        <source>Change the environment</source>
        <translation>環境を変更</translation>
    </message>
    <message>
        <source>Light the scene: %1</source>
        <translation>ライティング: %1</translation>
    </message>
    <message>
        <source>Replaces all the lamps, of which there can be %1.</source>
        <translation>すべてのライトを置き換えます。最大 %1 個です。</translation>
    </message>
    <message>
        <source>Replaces all the saved cameras.</source>
        <translation>すべての保存済みカメラを置き換えます。</translation>
    </message>
    <message>
        <source>What viewport_capture calls it.</source>
        <translation>viewport_capture で指定する名前です。</translation>
    </message>
    <message>
        <source>Where the camera is.</source>
        <translation>カメラの位置です。</translation>
    </message>
    <message>
        <source>What it looks at.</source>
        <translation>カメラの注視点です。</translation>
    </message>
    <message>
        <source>The vertical field of view.</source>
        <translation>垂直方向の視野角です。</translation>
    </message>
    <message>
        <source>Replaces the sun, the sky, the lamps, the backdrop and the exposure with a set-up that is sized to the scene. The other arguments then apply.</source>
        <translation>太陽、空、ライト、バックドロップ、露出を、シーンの大きさに合わせたセットアップに置き換えます。他の引数はその後に適用されます。</translation>
    </message>
    <message>
        <source>Changes the wind, the light and the stage. null puts a field back to its default.</source>
        <translation>風、ライティング、ステージを変更します。null でフィールドを既定値に戻します。</translation>
    </message>
    <message>
        <source>“%1” is hidden, but it is in the export.</source>
        <translation>「%1」は非表示ですが、エクスポートに含まれています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no groom.</source>
        <translation>「%1」にはグルームがありません。</translation>
    </message>
    <message>
        <source>There are no strands to export. %1</source>
        <translation>エクスポートするストランドがありません。%1</translation>
    </message>
    <message>
        <source>%1 is for an animation, which needs seconds.</source>
        <translation>%1 はアニメーション用です。アニメーションには seconds が必要です。</translation>
    </message>
    <message>
        <source>An animation needs the simulation, which runs on a GPU.</source>
        <translation>アニメーションには、GPU で動作するシミュレーションが必要です。</translation>
    </message>
    <message>
        <source>The guides of “%1” have none of its curls, waves or plaits. To keep those, export a few thousand of its strands instead.</source>
        <translation>「%1」のガイドにはカール、ウェーブ、編み込みがありません。これらを残すには、代わりに数千本のストランドをエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 is for strands, not for a mesh.</source>
        <translation>%1 はストランド用で、メッシュには使えません。</translation>
    </message>
    <message>
        <source>TressFX takes strands, not a mesh.</source>
        <translation>TressFX に渡せるのはストランドで、メッシュは渡せません。</translation>
    </message>
    <message>
        <source>glTF is always in metres with Y up, so units and upAxis were not used.</source>
        <translation>glTF は常にメートル単位の Y アップのため、units と upAxis は使われませんでした。</translation>
    </message>
    <message>
        <source>Left out: all the entity&apos;s grooms, as groups where the format has them.</source>
        <translation>省略時: エンティティのすべてのグルーム。形式が対応していればグループになります。</translation>
    </message>
    <message>
        <source>Its extension picks the format. Strands: %1. Meshes: .glb, .gltf, .obj.</source>
        <translation>拡張子で形式が決まります。ストランド: %1。メッシュ: .glb、.gltf、.obj。</translation>
    </message>
    <message>
        <source>rest is the groomed shape, in the entity&apos;s space with its scale applied; current is the simulated shape, in world space.</source>
        <translation>rest はグルーミングした形状で、スケール適用済みのエンティティ空間です。current はシミュレーションした形状で、ワールド空間です。</translation>
    </message>
    <message>
        <source>Sets the units and the attributes that this program expects, and fixes or refuses what it cannot read.</source>
        <translation>このプログラムが想定する単位とアトリビュートを設定し、読み込めないデータは修正するか拒否します。</translation>
    </message>
    <message>
        <source>Curves, or a mesh for an engine that has none.</source>
        <translation>カーブ、またはカーブ非対応のエンジン向けのメッシュです。</translation>
    </message>
    <message>
        <source>Left out: cm for unreal and for unity&apos;s strands, and otherwise m.</source>
        <translation>省略時: unreal と unity のストランドでは cm、それ以外は m。</translation>
    </message>
    <message>
        <source>Writes nothing, and replies with the counts, the warnings and an estimate of the size.</source>
        <translation>何も書き出さず、要素数、警告、推定サイズを返します。</translation>
    </message>
    <message>
        <source>With both, each strand names its three guides and their weights. Left out: both for unreal, guides for tressfx, and otherwise strands.</source>
        <translation>both では、各ストランドが 3 本のガイドとそのウェイトを持ちます。省略時: unreal では both、tressfx では guides、それ以外は strands。</translation>
    </message>
    <message>
        <source>What to write besides points, widths and groups. Left out: all that the format holds and the target reads.</source>
        <translation>ポイント、太さ、グループ以外に書き出す内容です。省略時: 形式が保持でき、出力先が読み込めるものすべて。</translation>
    </message>
    <message>
        <source>drawn is as the viewport draws them, and makes up for the strands that are left out, so that the hair covers as much as in Coif. true is the fibres&apos; own. Left out: drawn.</source>
        <translation>drawn はビューポートで描画される太さで、省かれたストランドの分も補って、Coif と同じだけヘアが覆うようにします。true は繊維本来の太さです。省略時: drawn。</translation>
    </message>
    <message>
        <source>The animation&apos;s frames a second. Left out: the rate of an Alembic or USD shot that plays, or else %1.</source>
        <translation>アニメーションの毎秒フレーム数。省略時は再生中の Alembic または USD のショットのレート、なければ %1 です。</translation>
    </message>
    <message>
        <source>z maps (x, y, z) to (x, -z, y).</source>
        <translation>z では (x, y, z) が (x, -z, y) に変換されます。</translation>
    </message>
    <message>
        <source>Multiplies every length, as to fit a character that was resized on import.</source>
        <translation>すべての長さに掛ける倍率です。インポート時にサイズを変えたキャラクターに合わせる場合などに使います。</translation>
    </message>
    <message>
        <source>Keeps an even subset of at most so many.</source>
        <translation>この本数以下になるよう均等に間引きます。</translation>
    </message>
    <message>
        <source>Resamples every strand to so many.</source>
        <translation>すべてのストランドをこのポイント数にリサンプルします。</translation>
    </message>
    <message>
        <source>Simulates for so long, and writes the motion: an Alembic or USD cache in world space, or the clip of a rig.</source>
        <translation>この時間だけシミュレーションし、モーションを書き出します。ワールド空間の Alembic または USD キャッシュか、リグのクリップになります。</translation>
    </message>
    <message>
        <source>The time of the timeline at which the animation starts, with the hair at rest. Left out: the present time and pose.</source>
        <translation>アニメーションを開始するタイムライン上の時間です。ヘアはレスト状態から始まります。省略時: 現在の時間とポーズ。</translation>
    </message>
    <message>
        <source>%1 is for a mesh. Choose one with &quot;as&quot;.</source>
        <translation>%1 はメッシュ用です。「as」でメッシュの種類を選んでください。</translation>
    </message>
    <message>
        <source>glTF holds no strands. Choose a mesh with &quot;as&quot;: %1.</source>
        <translation>glTF はストランドを保持できません。「as」でメッシュの種類を選んでください: %1。</translation>
    </message>
    <message>
        <source>Writes strands, a mesh of them, or their motion to a file. For a mesh, the reply has %1.</source>
        <translation>ストランド、そのメッシュ、またはモーションをファイルに書き出します。メッシュの場合、応答には %1 が含まれます。</translation>
    </message>
    <message>
        <source>A preset&apos;s name, or the path of its .json file. It resets every field first, and brings its own maps, layers, partings and further grooms. Painted density stays unless it has its own.</source>
        <translation>プリセットの名前、またはその .json のファイルパスです。まずすべてのフィールドをリセットし、プリセット自身のマップ、レイヤー、分け目、追加のグルームを適用します。ペイントした密度は、プリセットに密度マップがなければ残ります。</translation>
    </message>
    <message>
        <source>Groom fields to set, after the preset. null puts a field back to its default.</source>
        <translation>プリセットの後に設定するグルームフィールドです。null でフィールドを既定値に戻します。</translation>
    </message>
    <message>
        <source>A preset says where its hair grows, so it cannot be combined with &quot;area&quot;.</source>
        <translation>毛の生える場所はプリセットが決めるため、&quot;area&quot; とは併用できません。</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>%1 を適用</translation>
    </message>
    <message>
        <source>&quot;from&quot; and &quot;to&quot; are the same entity. Set &quot;keep&quot; to make a copy on it.</source>
        <translation>「from」と「to」が同じエンティティです。同じエンティティ上にコピーするには「keep」を設定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no mesh for &quot;%2&quot; to grow on.</source>
        <translation>「%1」には、「%2」を生やすメッシュがありません。</translation>
    </message>
    <message>
        <source>The ponytailPosition of &quot;%1&quot; was set for the other mesh. Reset it to put the tie behind this head.</source>
        <translation>「%1」の ponytailPosition は元のメッシュに合わせた値です。リセットすると、結び目がこの頭部の後ろに配置されます。</translation>
    </message>
    <message>
        <source>Copy hair to %1</source>
        <translation>ヘアを %1 にコピー</translation>
    </message>
    <message>
        <source>Move hair to %1</source>
        <translation>ヘアを %1 に移動</translation>
    </message>
    <message>
        <source>Grows a new groom on an entity, which can carry several: scalp, brows, beard.</source>
        <translation>エンティティに新しいグルームを生やします。頭髪、眉、ひげなど、複数のグルームを持てます。</translation>
    </message>
    <message>
        <source>Unique on the entity. Left out: Groom, Groom 2...</source>
        <translation>エンティティ内で一意の名前です。省略時: Groom、Groom 2…</translation>
    </message>
    <message>
        <source>Where a groom with no preset grows. mesh covers it all. scalp keeps to the scalp if the mesh is a head. painted makes short hair that grows nowhere until its density is painted.</source>
        <translation>プリセットなしのグルームが生える場所です。mesh はメッシュ全体を覆います。scalp はメッシュが頭部なら頭皮だけに生やします。painted は、密度をペイントするまでどこにも生えない短い毛を作ります。</translation>
    </message>
    <message>
        <source>Another groom of the entity, whose melanin and redness it takes.</source>
        <translation>メラニンと赤みの引き継ぎ元となる、同じエンティティの別のグルームです。</translation>
    </message>
    <message>
        <source>Changes a groom&apos;s fields, preset or name.</source>
        <translation>グルームのフィールド、プリセット、名前を変更します。</translation>
    </message>
    <message>
        <source>A new name.</source>
        <translation>新しい名前です。</translation>
    </message>
    <message>
        <source>Removes one groom.</source>
        <translation>グルームを 1 つ削除します。</translation>
    </message>
    <message>
        <source>Moves grooms to another entity&apos;s mesh, with their maps, layers and partings. The counts are those of the first.</source>
        <translation>グルームを、マップ、レイヤー、分け目とともに別のエンティティのメッシュに移動します。返す要素数は最初のグルームのものです。</translation>
    </message>
    <message>
        <source>The entity that has them.</source>
        <translation>移動元のエンティティです。</translation>
    </message>
    <message>
        <source>The entity that gets them.</source>
        <translation>移動先のエンティティです。</translation>
    </message>
    <message>
        <source>Left out: all the entity&apos;s grooms.</source>
        <translation>省略時: エンティティのすべてのグルーム。</translation>
    </message>
    <message>
        <source>A new name for one groom. A name that is taken gains a number.</source>
        <translation>グルームが 1 つの場合の新しい名前です。使用済みの名前には番号が付きます。</translation>
    </message>
    <message>
        <source>Copies them, and leaves the originals.</source>
        <translation>元のグルームを残してコピーします。</translation>
    </message>
    <message>
        <source>Takes back the last edit. History lasts for one script or one run of the editor; it is not saved in the project.</source>
        <translation>直前の編集を元に戻します。履歴は 1 つのスクリプトの実行中、またはエディターの起動中だけ保持され、プロジェクトには保存されません。</translation>
    </message>
    <message>
        <source>Makes the edit that was last undone again.</source>
        <translation>直前に元に戻した編集をやり直します。</translation>
    </message>
    <message>
        <source>Only this entity&apos;s grooms.</source>
        <translation>このエンティティのグルームだけを対象にします。</translation>
    </message>
    <message>
        <source>Describes grooms: entity, name, preset, %1, maps (those painted), layers (the lowest first), partings (how many), flow (strokes, whorls and crown), keys, fields and setByHand, with gpuMs once fx_benchmark has measured it. One whose file cannot be read has a problem in place of counts.</source>
        <translation>グルームの情報を返します: entity、name、preset、%1、maps（ペイント済みのもの）、layers（下から順）、partings（本数）、flow（strokes、whorls、crown）、keys、fields、setByHand。fx_benchmark で計測済みなら gpuMs も含みます。ファイルを読み込めないグルームには、要素数の代わりに problem が入ります。</translation>
    </message>
    <message>
        <source>Only grooms of this name.</source>
        <translation>この名前のグルームだけを対象にします。</translation>
    </message>
    <message>
        <source>Also computes every point on the CPU, as an export does, and adds the time as evaluateMs. The bounds are then exact; otherwise they only enclose the hair.</source>
        <translation>エクスポートと同様に CPU ですべてのポイントも計算し、その時間を evaluateMs として追加します。この場合 bounds は正確な値になります。それ以外は、ヘアを囲むおおよその範囲です。</translation>
    </message>
    <message>
        <source>Lists every groom as groom_info does, without the fields, maps, layers and partings.</source>
        <translation>groom_info と同様にすべてのグルームを一覧表示します。フィールド、マップ、レイヤー、分け目は含みません。</translation>
    </message>
    <message>
        <source>Gives the limits, and what the scene uses in all.</source>
        <translation>各種の上限と、シーン全体の使用量を返します。</translation>
    </message>
    <message>
        <source>Describes the environment and each entity: name, parent, transform, mesh, grooms, clip, clips, blendShapes, keys, %1.</source>
        <translation>環境と各エンティティの情報を返します: name、parent、transform、mesh、grooms、clip、clips、blendShapes、keys、%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no layer &quot;%2&quot;. %3</source>
        <translation>「%1」にレイヤー「%2」はありません。%3</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名前を空にすることはできません。</translation>
    </message>
    <message>
        <source>The ids of the guides that it keeps to, from guide_list. Left out: all.</source>
        <translation>対象を限定するガイドの ID です（guide_list から）。省略時: すべて。</translation>
    </message>
    <message>
        <source>the id of one of the groom&apos;s guides</source>
        <translation>グルームのいずれかのガイドの ID</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a layer named &quot;%2&quot;.</source>
        <translation>「%1」にはすでに「%2」というレイヤーがあります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the lowest layer, so there is none to merge it into.</source>
        <translation>「%1」は一番下のレイヤーなので、結合先がありません。</translation>
    </message>
    <message>
        <source>Merging a hidden layer would lose its work. Show &quot;%1&quot; and &quot;%2&quot; first.</source>
        <translation>非表示のレイヤーを結合すると、その作業内容が失われます。先に「%1」と「%2」を表示してください。</translation>
    </message>
    <message>
        <source>Merge %1 down</source>
        <translation>%1 を下に結合</translation>
    </message>
    <message>
        <source>The layer&apos;s name.</source>
        <translation>レイヤーの名前です。</translation>
    </message>
    <message>
        <source>Adds an empty sculpt layer on top of a groom&apos;s others.</source>
        <translation>グルームの最上位に空のスカルプトレイヤーを追加します。</translation>
    </message>
    <message>
        <source>Unique in the groom. Left out: Layer 1, Layer 2...</source>
        <translation>グルーム内で一意の名前です。省略時: Layer 1、Layer 2…</translation>
    </message>
    <message>
        <source>Changes a sculpt layer&apos;s name, weight, visibility or place.</source>
        <translation>スカルプトレイヤーの名前、ウェイト、表示状態、順序を変更します。</translation>
    </message>
    <message>
        <source>How much of its sculpting shows.</source>
        <translation>スカルプトを反映する度合いです。</translation>
    </message>
    <message>
        <source>A hidden layer keeps its work and shapes nothing.</source>
        <translation>非表示のレイヤーは、作業内容を保持したまま形状に影響しなくなります。</translation>
    </message>
    <message>
        <source>Its place among the layers; 0 is the lowest.</source>
        <translation>レイヤーの順序です。0 が最下位です。</translation>
    </message>
    <message>
        <source>Puts a copy of a sculpt layer above it, and hides the original, so the hair stays as it is.</source>
        <translation>スカルプトレイヤーのコピーをその上に置き、元を非表示にします。髪の形は変わりません。</translation>
    </message>
    <message>
        <source>Merges a sculpt layer into the one below it. The hair stays as it is.</source>
        <translation>スカルプトレイヤーを下のレイヤーに結合します。髪の形は変わりません。</translation>
    </message>
    <message>
        <source>Removes a sculpt layer and the work in it.</source>
        <translation>スカルプトレイヤーをその作業内容とともに削除します。</translation>
    </message>
    <message>
        <source>The entity&apos;s name.</source>
        <translation>エンティティの名前です。</translation>
    </message>
    <message>
        <source>The groom&apos;s name. It may be left out when the entity has just one.</source>
        <translation>グルームの名前です。エンティティのグルームが 1 つだけなら省略できます。</translation>
    </message>
    <message>
        <source>There is no entity &quot;%1&quot;. %2</source>
        <translation>エンティティ「%1」はありません。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several grooms, so &quot;groom&quot; must name one of: %2.</source>
        <translation>「%1」には複数のグルームがあります。「groom」に次のいずれかを指定してください: %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no groom &quot;%2&quot;. %3</source>
        <translation>「%1」にグルーム「%2」はありません。%3</translation>
    </message>
    <message>
        <source>There is no groom &quot;%1&quot;. %2</source>
        <translation>グルーム「%1」はありません。%2</translation>
    </message>
    <message>
        <source>Dye is read and written as a colour picture, with no &quot;channel&quot; or &quot;range&quot;.</source>
        <translation>染色はカラー画像として読み書きします。&quot;channel&quot; と &quot;range&quot; は指定できません。</translation>
    </message>
    <message>
        <source>8 or 16</source>
        <translation>8 または 16</translation>
    </message>
    <message>
        <source>%1 has no vertex colours.</source>
        <translation>%1 には頂点カラーがありません。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is neither a mesh nor a picture (%2).</source>
        <translation>%1 を読み込めません: メッシュでも画像（%2）でもありません。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>The map reaches %1, and all above %2 was written as white. Raise &quot;range&quot; to keep it.</source>
        <translation>マップの最大値は %1 で、%2 を超える部分はすべて白で書き出されました。値を保つには「range」を上げてください。</translation>
    </message>
    <message>
        <source>The paint has detail between the mesh&apos;s vertices, which this file lacks. Set &quot;subdivide&quot;, or export a picture, to keep it.</source>
        <translation>ペイントにはメッシュの頂点間隔より細かいディテールがありますが、このファイルには含まれません。保つには「subdivide」を設定するか、画像としてエクスポートしてください。</translation>
    </message>
    <message>
        <source>Cannot write %1: its extension must be one of %2.</source>
        <translation>%1 を書き出せません: 拡張子は %2 のいずれかにしてください。</translation>
    </message>
    <message>
        <source>The value that white stands for, up to the map&apos;s highest.</source>
        <translation>白に対応する値です。マップの上限値まで指定できます。</translation>
    </message>
    <message>
        <source>Replaces a map with a picture laid over the UVs, or with a mesh&apos;s vertex colours. The masks no longer show through an imported density.</source>
        <translation>UV に貼った画像、またはメッシュの頂点カラーでマップを置き換えます。密度をインポートすると、マスクは反映されなくなります。</translation>
    </message>
    <message>
        <source>A picture, UDIM tiles as name.&lt;UDIM&gt;.png, or any mesh file with vertex colours.</source>
        <translation>画像、name.&lt;UDIM&gt;.png 形式の UDIM タイル、または頂点カラーを持つ任意のメッシュファイルです。</translation>
    </message>
    <message>
        <source>Left out: red, which in a grey picture is its value.</source>
        <translation>省略時: 赤。グレースケール画像ではその値になります。</translation>
    </message>
    <message>
        <source>Its extension picks the format: a picture such as .png or .tif, or .ply, .glb or .gltf. UVs in several UDIM tiles get a picture each, as name.1001.png.</source>
        <translation>拡張子で形式が決まります。.png や .tif などの画像か、.ply、.glb、.gltf です。UV が複数の UDIM タイルにある場合は、name.1001.png のようにタイルごとに画像を書き出します。</translation>
    </message>
    <message>
        <source>Left out: red, green and blue alike.</source>
        <translation>省略時: 赤、緑、青のすべてに同じ値。</translation>
    </message>
    <message>
        <source>Writes the values that are in force, as a picture through the UVs or as vertex colours. A picture has a size, and a mesh vertices and triangles; the others are null.</source>
        <translation>現在有効な値を、UV に沿った画像または頂点カラーとして書き出します。画像では size、メッシュでは vertices と triangles を返し、該当しないものは null になります。</translation>
    </message>
    <message>
        <source>A picture&apos;s width and height.</source>
        <translation>画像の幅と高さです。</translation>
    </message>
    <message>
        <source>8 or 16 a channel. glTF always holds floats.</source>
        <translation>チャンネルあたり 8 または 16 ビットです。glTF は常に浮動小数点です。</translation>
    </message>
    <message>
        <source>Splits a mesh&apos;s triangles where the paint is finer than they are.</source>
        <translation>ペイントが三角形より細かい箇所で、メッシュの三角形を分割します。</translation>
    </message>
    <message>
        <source>Cannot write %1: to export as “%2”, give a name that ends in one of .%3.</source>
        <translation>%1 を書き出せません: 「%2」としてエクスポートするには、名前の末尾を .%3 のいずれかにしてください。</translation>
    </message>
    <message>
        <source>Cannot write %1: the mesh of “%2” uses it.</source>
        <translation>%1 を書き出せません: 「%2」のメッシュが参照しています。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is the mesh of “%2”.</source>
        <translation>%1 を書き出せません: 「%2」のメッシュとして使われています。</translation>
    </message>
    <message>
        <source>Cannot write %1: the strand file of “%2” on “%3” uses it.</source>
        <translation>%1 を書き出せません: 「%3」にある「%2」のストランドファイルが参照しています。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is the strand file of “%2” on “%3”.</source>
        <translation>%1 を書き出せません: 「%3」にある「%2」のストランドファイルとして使われています。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is the picture of the sky.</source>
        <translation>%1 を書き出せません: 空の画像として使われています。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is the reference picture.</source>
        <translation>%1 には書き込めません。参照画像です。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is the project.</source>
        <translation>%1 を書き出せません: プロジェクト自体のファイルです。</translation>
    </message>
    <message>
        <source>Cannot write %1: the file that is being converted uses it.</source>
        <translation>%1 を書き出せません: 変換元のファイルが参照しています。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is the file that is being converted.</source>
        <translation>%1 を書き出せません: 変換元のファイルです。</translation>
    </message>
    <message>
        <source>%1 only applies to %2.</source>
        <translation>%1 は%2にのみ適用されます。</translation>
    </message>
    <message>
        <source>a rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>strands does not apply to cards, whose number follows from triangles.</source>
        <translation>strands はカードには適用されません。カードの枚数は triangles で決まります。</translation>
    </message>
    <message>
        <source>Only a rig can hold the simulation. Set as to “rig”, or leave seconds out.</source>
        <translation>シミュレーションを保持できるのはリグだけです。as を「rig」にするか、seconds を省略してください。</translation>
    </message>
    <message>
        <source>A rig is bound at rest. Leave pose out, and set seconds to bake its motion.</source>
        <translation>リグはレスト状態でバインドされます。pose を省略し、モーションをベイクするには seconds を設定してください。</translation>
    </message>
    <message>
        <source>at most %L1 for cards</source>
        <translation>カードの場合は %L1 以下</translation>
    </message>
    <message>
        <source>As ribbons these strands are %L1 triangles, and the budget is %L2. Set strands to %3 or fewer, raise triangles, or export cards.</source>
        <translation>これらのストランドをリボンにすると三角形は %L1 個になりますが、バジェットは %L2 個です。strands を %3 以下にするか、triangles を上げるか、カードとしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>The groom was removed while it was being exported.</source>
        <translation>エクスポート中にグルームが削除されました。</translation>
    </message>
    <message>
        <source>A cache has no skeleton for a rig to follow. Export strands to Alembic or USD instead.</source>
        <translation>キャッシュにはリグが追従するスケルトンがありません。代わりにストランドを Alembic か USD に書き出してください。</translation>
    </message>
    <message>
        <source>The clip would pass the limit of %L1 keys. Lower seconds, fps or chains.</source>
        <translation>クリップのキー数が上限の %L1 を超えます。seconds、fps、chains のいずれかを下げてください。</translation>
    </message>
    <message>
        <source>Making ribbons</source>
        <translation>リボンを作成中</translation>
    </message>
    <message>
        <source>As ribbons these strands are %L1 triangles, and the budget is %L2. Lower strands, or raise triangles.</source>
        <translation>これらのストランドをリボンにすると三角形は %L1 個になりますが、バジェットは %L2 個です。strands を下げるか、triangles を上げてください。</translation>
    </message>
    <message>
        <source>Packing the textures</source>
        <translation>テクスチャをパック中</translation>
    </message>
    <message>
        <source>Baking the clip</source>
        <translation>クリップをベイク中</translation>
    </message>
    <message>
        <source>Writing the meshes</source>
        <translation>メッシュを書き出し中</translation>
    </message>
    <message>
        <source>%1 is left from an earlier export, and does not fit this one.</source>
        <translation>%1 は以前のエクスポートで作られたもので、今回のものとは一致しません。</translation>
    </message>
    <message>
        <source>The budget. Cards fill it, and ribbons are refused past it. Left out: %L1 for cards, %L2 for ribbons.</source>
        <translation>三角形数のバジェットです。カードはこれを使い切り、リボンは超えると拒否されます。省略時: カードは %L1、リボンは %L2。</translation>
    </message>
    <message>
        <source>The cards&apos; levels of detail, each with half the triangles of the one before. The fourth is a solid helmet. Left out, %1.</source>
        <translation>カードの詳細度の段階数です。各段階の三角形数は前の段階の半分で、4 段階目は不透明なヘルメットです。省略時は %1。</translation>
    </message>
    <message>
        <source>The side of the cards&apos; textures. Left out, %1.</source>
        <translation>カードのテクスチャの一辺のサイズです。省略時: %1。</translation>
    </message>
    <message>
        <source>Puts a scalp cap under the cards. true unless given.</source>
        <translation>カードの下にスカルプキャップを置きます。省略時は true。</translation>
    </message>
    <message>
        <source>Also writes the cards&apos; maps packed in channels, as this engine&apos;s materials take them.</source>
        <translation>カードのマップを、このエンジンのマテリアルに合わせてチャンネルにパックしたものも書き出します。</translation>
    </message>
    <message>
        <source>What a rig moves. Left out, cards.</source>
        <translation>リグで動かすメッシュです。省略時: cards。</translation>
    </message>
    <message>
        <source>A rig&apos;s bone chains. Left out: %1, or as many as fit in %L2 joints.</source>
        <translation>リグのボーンチェーンの本数です。省略時: %1、またはジョイント %L2 個に収まる最大の本数。</translation>
    </message>
    <message>
        <source>The joints of a chain, with the one at its tip. Left out, %1.</source>
        <translation>チェーン 1 本のジョイント数で、先端のものを含みます。省略時: %1。</translation>
    </message>
    <message>
        <source>For a named map, from 0 to 1. For another map, a factor on its field: up to 10 for length, width and gravity, and 4 for density and the rest. A level of detail is 0 for strands, 0.5 for clusters or 1 for cards.</source>
        <translation>名前付きマップでは 0 から 1 です。ほかのマップではフィールドに掛ける係数で、length、width、gravity は最大 10、density とその他は最大 4 です。詳細度は、0 がストランド、0.5 がクラスター、1 がカードです。</translation>
    </message>
    <message>
        <source>erase paints 0, or takes dye off; smooth evens out what is there; clear takes the paint off, so that the fields decide again; noise paints in blotches.</source>
        <translation>erase は 0 をペイントするか染色を落とします。smooth は既存の値をならします。clear はペイントを取り除き、再びフィールドに従わせます。noise はまだらにペイントします。</translation>
    </message>
    <message>
        <source>Only the map &quot;dye&quot; takes a &quot;color&quot;. The others take a &quot;value&quot;.</source>
        <translation>&quot;color&quot; を指定できるのはマップ &quot;dye&quot; だけです。他のマップには &quot;value&quot; を指定します。</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>%1 を塗りつぶし</translation>
    </message>
    <message>
        <source>Invert %1</source>
        <translation>%1 を反転</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1 をクリア</translation>
    </message>
    <message>
        <source>The stroke does not come within its radius of the mesh, so it painted nothing. Points are in world space.</source>
        <translation>ストロークの半径内にメッシュがないため、何もペイントされませんでした。ポイントはワールド空間で指定します。</translation>
    </message>
    <message>
        <source>paint, erase or clear</source>
        <translation>paint、erase、clear のいずれか</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>%1 をペイント</translation>
    </message>
    <message>
        <source>three or more points</source>
        <translation>3 つ以上の点</translation>
    </message>
    <message>
        <source>two points that are at least a hundredth of the mesh apart</source>
        <translation>メッシュの 100 分の 1 以上離れた 2 つの点</translation>
    </message>
    <message>
        <source>Place roots along a line</source>
        <translation>線に沿って毛根を配置</translation>
    </message>
    <message>
        <source>The paint&apos;s opacity.</source>
        <translation>ペイントの不透明度です。</translation>
    </message>
    <message>
        <source>Paints all the skin that appears inside a polygon.</source>
        <translation>多角形の内側に見える皮膚をすべてペイントします。</translation>
    </message>
    <message>
        <source>Its corners, in world space and at any depth.</source>
        <translation>その頂点です。ワールド空間で、奥行きは任意です。</translation>
    </message>
    <message>
        <source>Paints the whole mesh up to one point, and fades the paint out toward another.</source>
        <translation>ある点までメッシュ全体をペイントし、もう一方の点に向かってフェードさせます。</translation>
    </message>
    <message>
        <source>Where the fade starts and where it ends, in world space.</source>
        <translation>フェードの始点と終点です（ワールド空間）。</translation>
    </message>
    <message>
        <source>Places roots along a line on the skin, as lashes are. All of the groom&apos;s strands grow from its lines: the first one replaces the density map.</source>
        <translation>まつ毛のように、皮膚上の線に沿って毛根を配置します。グルームのストランドはすべてその線から生えます。最初の線が密度マップを置き換えます。</translation>
    </message>
    <message>
        <source>The width of the line.</source>
        <translation>線の幅です。</translation>
    </message>
    <message>
        <source>a name that no other map of the groom has</source>
        <translation>グルーム内の他のマップと重複しない名前</translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; is built in. Use map_clear to take its paint off.</source>
        <translation>マップ「%1」は組み込みです。ペイントを取り除くには map_clear を使用してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; had that map as its mask, and now acts everywhere.</source>
        <translation>「%1」はそのマップをマスクにしていたため、今は全体に作用します。</translation>
    </message>
    <message>
        <source>For dye, in place of a value: the colour that the hair takes.</source>
        <translation>dye で値の代わりに指定する、毛に付ける色です。</translation>
    </message>
    <message>
        <source>The map&apos;s name, unique on the groom.</source>
        <translation>マップの名前です。グルーム内で一意にします。</translation>
    </message>
    <message>
        <source>The ties of that section were removed with it.</source>
        <translation>そのセクションの結びも一緒に削除されました。</translation>
    </message>
    <message>
        <source>Paints through the mesh: all the skin that lies under the stroke as this point sees it, in front and behind. Smoothing ignores it.</source>
        <translation>メッシュを貫通してペイントします。この点から見てストロークの下にある皮膚は、手前も奥もすべて対象です。スムーズでは無視されます。</translation>
    </message>
    <message>
        <source>Adds a map with a name, such as the mask of a modifier. It is 0 until it is painted.</source>
        <translation>モディファイアのマスクなどに使う名前付きマップを追加します。ペイントするまでは 0 です。</translation>
    </message>
    <message>
        <source>Makes it a section: hair that is rooted where it is above a half blends and clumps with no other. Where sections overlap, the newest wins.</source>
        <translation>マップをセクションにします。値が 0.5 を超える場所から生える髪は、ほかの髪とブレンドもクランプもしません。セクションが重なる場所では、最も新しいものが優先されます。</translation>
    </message>
    <message>
        <source>Removes a map that map_create added.</source>
        <translation>map_create で追加したマップを削除します。</translation>
    </message>
    <message>
        <source>Paints a stroke on a map. Painting density adds and removes roots under the brush, and moves no others.</source>
        <translation>マップにストロークをペイントします。密度をペイントすると、ブラシの下の根元だけが増減し、他の根元は動きません。</translation>
    </message>
    <message>
        <source>Paints one value over the whole mesh.</source>
        <translation>メッシュ全体を 1 つの値で塗りつぶします。</translation>
    </message>
    <message>
        <source>Replaces each value of a map with 1 minus it, the masks under the paint included.</source>
        <translation>マップの各値を、1 から引いた値に反転します。ペイントの下のマスクも含みます。</translation>
    </message>
    <message>
        <source>Takes all the paint off a map, so that the fields decide again.</source>
        <translation>マップのペイントをすべて取り除き、フィールドの設定が再び反映されるようにします。</translation>
    </message>
    <message>
        <source>The preset leaves out target and colliders, which belong to this scene.</source>
        <translation>target と colliders はこのシーン固有のため、プリセットには含まれません。</translation>
    </message>
    <message>
        <source>a file name that ends in .json</source>
        <translation>.json で終わるファイル名</translation>
    </message>
    <message>
        <source>The preset %1 already exists. Set &quot;overwrite&quot; to replace it.</source>
        <translation>プリセット %1 はすでに存在します。置き換えるには「overwrite」を設定してください。</translation>
    </message>
    <message>
        <source>Lists the built-in presets and your own: name, label, description and category.</source>
        <translation>組み込みプリセットと自作プリセットを一覧表示します: name、label、description、category。</translation>
    </message>
    <message>
        <source>Puts a preset on an entity as a click on its tile does. Brows and beards keep to grooms of their own, which are added as needed. A groom keeps its strand file, and fur on a textured mesh takes the mesh&apos;s colours.</source>
        <translation>タイルをクリックしたときと同じように、エンティティにプリセットを適用します。眉とひげは専用のグルームに入り、必要に応じて追加されます。グルームのストランドファイルは保持され、テクスチャ付きメッシュのファーはメッシュの色になります。</translation>
    </message>
    <message>
        <source>A preset&apos;s name, or the path of its .json file.</source>
        <translation>プリセットの名前、またはその .json ファイルのパスです。</translation>
    </message>
    <message>
        <source>The groom that takes it, if it is of the right kind. Left out: the first.</source>
        <translation>種類が合う場合に適用先となるグルームです。省略時: 最初のグルーム。</translation>
    </message>
    <message>
        <source>For a groom that has to be added. Left out: Groom, or the name of a face preset.</source>
        <translation>グルームを追加する場合の名前です。省略時: Groom、または顔プリセットの名前。</translation>
    </message>
    <message>
        <source>preset takes the preset&apos;s colour with the rest. only takes just its colour, as a click on a colour does. keep leaves a colour that you chose, as a click on a style does. A preset of the category color always gives just its colour.</source>
        <translation>preset はプリセットの色を他の設定とともに適用します。only はカラーのクリックと同じく色だけを適用します。keep はスタイルのクリックと同じく、選んだ色を保持します。カテゴリ color のプリセットは常に色だけを適用します。</translation>
    </message>
    <message>
        <source>Saves a whole style as a preset of your own: fields, maps, layers and partings.</source>
        <translation>フィールド、マップ、レイヤー、分け目を含むスタイル全体を、自作プリセットとして保存します。</translation>
    </message>
    <message>
        <source>What to call it in your preset folder. With a path, only its label.</source>
        <translation>プリセットフォルダー内での名前です。path を指定した場合は、ラベルにだけ使われます。</translation>
    </message>
    <message>
        <source>A .json file to write, in place of one in your preset folder.</source>
        <translation>プリセットフォルダーに保存する代わりに書き出す .json ファイルです。</translation>
    </message>
    <message>
        <source>Allows replacing a preset that exists.</source>
        <translation>既存のプリセットの置き換えを許可します。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>ファイル %1 はありません。</translation>
    </message>
    <message>
        <source>With mesh, path must be the hair.json.</source>
        <translation>mesh を指定する場合、path には hair.json を指定してください。</translation>
    </message>
    <message>
        <source>Checks that a hair.json belongs to a rigged mesh: the vertex count, 16 positions within 0.1 mm, and the joints&apos; names. It fails with the cause if not.</source>
        <translation>hair.json がリグ付きメッシュに対応するかを、頂点数、16 か所の位置（誤差 0.1 mm 以内）、ジョイント名で確認します。対応しない場合は、原因を示して失敗します。</translation>
    </message>
    <message>
        <source>The hair.json, or the mesh that it lies beside.</source>
        <translation>hair.json、またはそれと同じ場所にあるメッシュです。</translation>
    </message>
    <message>
        <source>Left out: the mesh that the hair.json names.</source>
        <translation>省略時: hair.json に記載されたメッシュ。</translation>
    </message>
    <message>
        <source>Unexpected &quot;%2&quot; on line %1. Each command is its name, then its arguments as {JSON}.</source>
        <translation>%1 行目に予期しない「%2」があります。各コマンドは、名前に続けて引数を {JSON} で記述します。</translation>
    </message>
    <message>
        <source>In %2, which starts on line %1: %3</source>
        <translation>%1 行目から始まる %2: %3</translation>
    </message>
    <message>
        <source>Comb</source>
        <translation>コーム</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>カット</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>伸ばす</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>縮める</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Puff</source>
        <translation>パフ</translation>
    </message>
    <message>
        <source>Clump</source>
        <comment>verb</comment>
        <translation>クランプ</translation>
    </message>
    <message>
        <source>Curl</source>
        <comment>verb</comment>
        <translation>カール</translation>
    </message>
    <message>
        <source>Add noise</source>
        <translation>ノイズを追加</translation>
    </message>
    <message>
        <source>Add guides</source>
        <translation>ガイドを追加</translation>
    </message>
    <message>
        <source>Delete guides</source>
        <translation>ガイドを削除</translation>
    </message>
    <message>
        <source>Unfreeze</source>
        <translation>フリーズ解除</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>フリーズ</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden or has no weight, so brushing it would show nothing. Show it, or brush another.</source>
        <translation>レイヤー「%1」は非表示かウェイトが 0 のため、ブラシをかけても反映されません。表示するか、別のレイヤーを使ってください。</translation>
    </message>
    <message>
        <source>The stroke changed no guide: it reached none, or only frozen ones. Points are in world space.</source>
        <translation>ストロークがガイドに届かなかったか、フリーズしたガイドにしか届かなかったため、何も変わりませんでした。ポイントはワールド空間で指定します。</translation>
    </message>
    <message>
        <source>Hair that is tied, or that takes its guides from a file, does not follow the flow. The flow is kept for when the hair is loose.</source>
        <translation>結んだヘアや、ガイドをファイルから取るヘアは毛流れに従いません。毛流れは、ヘアを下ろしたときのために保持されます。</translation>
    </message>
    <message>
        <source>left out, since the groom has none</source>
        <translation>省略（このグルームには存在しないため）</translation>
    </message>
    <message>
        <source>two or more points that lead along the mesh</source>
        <translation>メッシュに沿った 2 つ以上のポイント</translation>
    </message>
    <message>
        <source>Draw a flow stroke</source>
        <translation>毛流れストロークを描画</translation>
    </message>
    <message>
        <source>left out when crown is true</source>
        <translation>省略（crown が true のとき）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no crown. That needs loose hair on a head that autoScalp finds, and naturalFlow above 0.</source>
        <translation>「%1」には頭頂のつむじがありません。autoScalp で見つかった頭部の結んでいないヘアと、0 より大きい naturalFlow が必要です。</translation>
    </message>
    <message>
        <source>a point near the mesh</source>
        <translation>メッシュの近くのポイント</translation>
    </message>
    <message>
        <source>Place a whorl</source>
        <translation>つむじを配置</translation>
    </message>
    <message>
        <source>The groom has no drawn flow. A head&apos;s own is the field &quot;naturalFlow&quot;.</source>
        <translation>このグルームに手描きの毛流れはありません。頭部本来の毛流れはフィールド「naturalFlow」で設定します。</translation>
    </message>
    <message>
        <source>Remove flow</source>
        <translation>毛流れを削除</translation>
    </message>
    <message>
        <source>Draws a line on the skin that hair lies along, from its first point toward its last. A later stroke overrides an earlier one.</source>
        <translation>地肌に線を描きます。ヘアは最初のポイントから最後のポイントへ向かって線に沿います。後のストロークが前のものより優先されます。</translation>
    </message>
    <message>
        <source>Only hair that is rooted this near to the line turns.</source>
        <translation>線からこの距離以内に根元があるヘアだけが向きを変えます。</translation>
    </message>
    <message>
        <source>Adds a whorl, which hair spirals out of, or moves one.</source>
        <translation>ヘアが渦を巻いて出るつむじを追加、または移動します。</translation>
    </message>
    <message>
        <source>In world space. The whorl goes on the nearest skin.</source>
        <translation>ワールド空間の位置です。つむじは最も近い地肌に置かれます。</translation>
    </message>
    <message>
        <source>How far out the hair spirals. Left out: 0.03, or as it was.</source>
        <translation>ヘアが渦を巻く範囲です。省略時: 0.03、または現在の値。</translation>
    </message>
    <message>
        <source>Seen from outside, 1 winds tightly clockwise, -1 the other way, and 0 streams straight out. Left out: 0.7, or as it was.</source>
        <translation>外から見て、1 は時計回りに強く巻き、-1 は逆回り、0 はまっすぐ外へ流れます。省略時: 0.7、または現在の値。</translation>
    </message>
    <message>
        <source>Changes this whorl, from 0 in the order that they were added.</source>
        <translation>追加した順に 0 から数えた、この番号のつむじを変更します。</translation>
    </message>
    <message>
        <source>Changes the head&apos;s own whorl, from which all its hair streams.</source>
        <translation>ヘア全体の流れの起点である、頭部本来のつむじを変更します。</translation>
    </message>
    <message>
        <source>Removes a flow stroke or a whorl. With none named, it removes all the drawn flow.</source>
        <translation>毛流れストロークまたはつむじを削除します。指定がなければ、手描きの毛流れをすべて削除します。</translation>
    </message>
    <message>
        <source>Which stroke, from 0 in the order that they were drawn.</source>
        <translation>描いた順に 0 から数えたストロークの番号です。</translation>
    </message>
    <message>
        <source>Which whorl, from 0 in the order that they were added.</source>
        <translation>追加した順に 0 から数えたつむじの番号です。</translation>
    </message>
    <message>
        <source>Puts the head&apos;s own whorl back in its natural place.</source>
        <translation>頭部本来のつむじを自然な位置に戻します。</translation>
    </message>
    <message>
        <source>left out, unless the brush is grab or move and &quot;guides&quot; names what it holds</source>
        <translation>省略（ブラシが grab か move で、&quot;guides&quot; がつかむ対象を指定している場合を除く）</translation>
    </message>
    <message>
        <source>This brush needs at least two points: it moves hair from one to the next.</source>
        <translation>このブラシには 2 つ以上の点が必要です。点から次の点へ髪を動かします。</translation>
    </message>
    <message>
        <source>Draw a parting</source>
        <translation>分け目を描画</translation>
    </message>
    <message>
        <source>Remove a parting</source>
        <translation>分け目を削除</translation>
    </message>
    <message>
        <source>cut ends each guide where it enters the brush. add and delete go by roots. grab drags the clump at the first point, or all of &quot;guides&quot;, like a rope. move shifts the points of one guide. A frozen guide is safe from the others.</source>
        <translation>cut は各ガイドをブラシに入る位置で切ります。add と delete は毛根で判定します。grab は最初の点にあるクランプ、または &quot;guides&quot; のすべてをロープのように引きます。move は 1 本のガイドのポイントを動かします。フリーズしたガイドはほかのブラシの影響を受けません。</translation>
    </message>
    <message>
        <source>For grab and move: holds the first of &quot;guides&quot; at this share of its length, and takes that place to the stroke&apos;s points.</source>
        <translation>grab と move 用です。&quot;guides&quot; の最初のガイドを長さのこの割合の位置でつかみ、その位置をストロークの点へ動かします。</translation>
    </message>
    <message>
        <source>Sculpts the guides, in a layer over the shape that the fields give. Roots stay fixed, hair stays outside the skin, and only cut, grow, shrink and move change its length.</source>
        <translation>フィールドが与える形の上のレイヤーで、ガイドをスカルプトします。毛根は固定され、髪は皮膚の外に保たれ、長さを変えるのは cut、grow、shrink、move だけです。</translation>
    </message>
    <message>
        <source>The groom has no drawn parting. The automatic one is the field &quot;parting&quot;.</source>
        <translation>このグルームに手描きの分け目はありません。自動の分け目はフィールド「parting」で設定します。</translation>
    </message>
    <message>
        <source>The sculpt layer, which is made if it is absent. Left out: the top one.</source>
        <translation>対象のスカルプトレイヤーです。なければ作成します。省略時: 最上位のレイヤー。</translation>
    </message>
    <message>
        <source>Makes puff flatten, clump spread, curl turn the other way and freeze unfreeze.</source>
        <translation>効果を反転します。puff は寝かせ、clump は広げ、curl は逆巻きにし、freeze はフリーズを解除します。</translation>
    </message>
    <message>
        <source>Makes the brush a cone from this point, which reaches all the hair that the mesh does not hide. Left out, it is a sphere.</source>
        <translation>ブラシをこの点から広がる円錐にし、メッシュに隠れていないすべてのヘアに届くようにします。省略すると球になります。</translation>
    </message>
    <message>
        <source>Unfreezes every frozen guide.</source>
        <translation>すべてのガイドのフリーズを解除します。</translation>
    </message>
    <message>
        <source>Draws a parting: no strand blends guides or joins a clump across it, and hair falls away to each side. One from front to back over a head replaces the automatic one.</source>
        <translation>分け目を描きます。ストランドは分け目をまたいでガイドをブレンドしたりクランプに加わったりせず、ヘアは両側に流れます。頭部の前から後ろへ描くと、自動の分け目を置き換えます。</translation>
    </message>
    <message>
        <source>Two or more, in world space. The line follows the skin between them.</source>
        <translation>ワールド空間の 2 つ以上のポイントです。線はその間を地肌に沿って進みます。</translation>
    </message>
    <message>
        <source>Removes drawn partings.</source>
        <translation>手描きの分け目を削除します。</translation>
    </message>
    <message>
        <source>Which, from 0 in the order that they were drawn. Left out: all.</source>
        <translation>描いた順に 0 から数えた番号です。省略時: すべて。</translation>
    </message>
    <message>
        <source>Starts from recovered work.</source>
        <translation>復元した作業から始まります。</translation>
    </message>
    <message>
        <source>Starts from %1, as it was opened.</source>
        <translation>開いた時点の %1 から始まります。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. %2</source>
        <translation>コマンド「%1」はありません。%2</translation>
    </message>
    <message>
        <source>There is nothing to undo. History is not saved in the project: it lasts for one script, or while the editor is open, and not from one &quot;coif call&quot; to the next.</source>
        <translation>元に戻せる操作はありません。履歴はプロジェクトに保存されません。1 つのスクリプトの実行中かエディターの起動中だけ保持され、次の「coif call」には引き継がれません。</translation>
    </message>
    <message>
        <source>There is nothing to redo. Only an undo earlier in the same script or editor, with no edit since, can be redone.</source>
        <translation>やり直せる操作はありません。やり直せるのは、同じスクリプトまたはエディターで元に戻した後、編集していない場合だけです。</translation>
    </message>
    <message>
        <source>Cannot save %1: another program holds %2.</source>
        <translation>%1 を保存できません: 別のプログラムが %2 を使用しています。</translation>
    </message>
    <message>
        <source>The stroke, in world space. One point is a dab.</source>
        <translation>ワールド空間のストロークです。ポイントが 1 つなら、その 1 か所だけに適用します。</translation>
    </message>
    <message>
        <source>Mirrors it along the mesh&apos;s X axis, about x = 0. If the mesh lies to one side, the mirror is at a head&apos;s nose, or at the middle of any other mesh.</source>
        <translation>メッシュの X 軸方向にミラーします。中心は x = 0 ですが、メッシュが片側に寄っている場合、頭部では鼻、それ以外ではメッシュの中央になります。</translation>
    </message>
    <message>
        <source>Where the points are seen from, in world space.</source>
        <translation>点を見る位置です（ワールド空間）。</translation>
    </message>
    <message>
        <source>Also reaches what the mesh hides from the eye.</source>
        <translation>メッシュに隠れて視点から見えない部分にも届きます。</translation>
    </message>
    <message>
        <source>The brush&apos;s radius.</source>
        <translation>ブラシの半径です。</translation>
    </message>
    <message>
        <source>How much of its effect the brush has.</source>
        <translation>ブラシの効果の強さです。</translation>
    </message>
    <message>
        <source>The share of the radius over which the brush fades. 0 is a hard edge.</source>
        <translation>半径のうち、ブラシの効果が減衰する部分の割合です。0 でくっきりした縁になります。</translation>
    </message>
    <message>
        <source>A pen&apos;s pressure at each point, from 0 to 1. It scales the strength.</source>
        <translation>各ポイントの筆圧（0～1）です。強さに乗算されます。</translation>
    </message>
    <message>
        <source>To go on with a stroke: how many of these points an earlier command has applied.</source>
        <translation>ストロークを続ける場合に、これらのポイントのうち前のコマンドで適用済みの数を指定します。</translation>
    </message>
    <message>
        <source>The stroke is longer than the limit of %L1 times its radius. Split it, or use a larger brush.</source>
        <translation>ストロークの長さが上限（半径の %L1 倍）を超えています。分割するか、ブラシを大きくしてください。</translation>
    </message>
    <message>
        <source>at most the number of points</source>
        <translation>ポイントの数以下</translation>
    </message>
    <message>
        <source>a list with one number for each point</source>
        <translation>ポイントごとに数値を 1 つ持つリスト</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>本数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>毛流れ</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>カール</translation>
    </message>
    <message>
        <source>Clump</source>
        <translation>クランプ</translation>
    </message>
    <message>
        <source>Haircut</source>
        <translation>ヘアカット</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Fibre</source>
        <translation>繊維</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>モーション</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライティング</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>m</source>
        <comment>metres</comment>
        <translation>m</translation>
    </message>
    <message>
        <source>mm</source>
        <comment>millimetres</comment>
        <translation>mm</translation>
    </message>
    <message>
        <source>°</source>
        <comment>degrees</comment>
        <translation>°</translation>
    </message>
    <message>
        <source>/m</source>
        <comment>per metre</comment>
        <translation>/m</translation>
    </message>
    <message>
        <source>m/s</source>
        <comment>metres per second</comment>
        <translation>m/s</translation>
    </message>
    <message>
        <source>px</source>
        <comment>pixels</comment>
        <translation>px</translation>
    </message>
    <message>
        <source>EV</source>
        <comment>stops of exposure</comment>
        <translation>EV</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>太さ</translation>
    </message>
    <message>
        <source>Clump strength</source>
        <translation>クランプの強さ</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>ウェーブ</translation>
    </message>
    <message>
        <source>Frizz</source>
        <translation>縮れ</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>剛性</translation>
    </message>
    <message>
        <source>Melanin</source>
        <translation>メラニン</translation>
    </message>
    <message>
        <source>Redness</source>
        <translation>赤み</translation>
    </message>
    <message>
        <source>Finest detail</source>
        <translation>最も細かい LOD</translation>
    </message>
    <message>
        <source>Coarsest detail</source>
        <translation>最も粗い LOD</translation>
    </message>
    <message>
        <source>Card detail</source>
        <translation>カードの細かさ</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>スタジオ</translation>
    </message>
    <message>
        <source>Noon</source>
        <translation>真昼</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>曇り</translation>
    </message>
    <message>
        <source>Sunset backlight</source>
        <translation>夕日の逆光</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>キャンドル</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>ネオン</translation>
    </message>
    <message>
        <source>These grooms have too many points for one file. Export them one at a time.</source>
        <translation>これらのグルームは、1 つのファイルに収めるにはポイントが多すぎます。1 つずつエクスポートしてください。</translation>
    </message>
    <message>
        <source>There is no entity called “%1”.</source>
        <translation>「%1」というエンティティはありません。</translation>
    </message>
    <message>
        <source>“%1” has no mesh to grow hair on. Give it one, or set target or source.</source>
        <translation>「%1」には毛を生やすメッシュがありません。メッシュを指定するか、target または source を設定してください。</translation>
    </message>
    <message>
        <source>strands and segments come to more than the limit of %L1 points a groom.</source>
        <translation>この strands と segments では、グルームあたりの上限 %L1 ポイントを超えます。</translation>
    </message>
    <message>
        <source>“%1” has no mesh for the hair of %2 to grow from.</source>
        <translation>「%1」には、%2 のヘアを生やすメッシュがありません。</translation>
    </message>
    <message>
        <source>The mesh of “%1” has no clip called “%2” any more, so it stands still.</source>
        <translation>「%1」のメッシュからクリップ「%2」がなくなったため、静止したままになります。</translation>
    </message>
    <message>
        <source>The groom reaches more than %L1 km from its origin. Check its file, its length and its entity&apos;s scale.</source>
        <translation>グルームが原点から %L1 km を超えて広がっています。ファイル、長さ、エンティティのスケールを確認してください。</translation>
    </message>
    <message>
        <source>autoScalp found no upright head, so maskDirection and maskAngle decide where hair grows. If the mesh has one, check facing.</source>
        <translation>autoScalp で直立の頭部が見つからなかったため、毛が生える場所は maskDirection と maskAngle で決まります。メッシュに頭部がある場合は facing を確認してください。</translation>
    </message>
    <message>
        <source>The head is %L1 m wide, and hair is measured in metres. An adult&apos;s is 0.15 m: scale the entity, or the presets will not fit.</source>
        <translation>頭部の幅が %L1 m です。ヘアはメートル単位で、成人の頭部の幅は 0.15 m です。エンティティをスケールしないと、プリセットが合いません。</translation>
    </message>
    <message>
        <source>Growing hair</source>
        <translation>ヘアを生成中</translation>
    </message>
    <message>
        <source>At this density the painted area would grow more than the limit of %L1 strands. Paint less, or set strands again to spread them over it.</source>
        <translation>この密度では、ペイントした領域のストランドが上限の %L1 本を超えます。ペイントを減らすか、strands を設定し直して領域全体に配分してください。</translation>
    </message>
    <message>
        <source>The tie &quot;%1&quot; gathers no hair. Paint its section, or move it.</source>
        <translation>結び「%1」は髪をまとめていません。セクションをペイントするか、結びを移動してください。</translation>
    </message>
    <message>
        <source>The masks leave no area, so nothing grows: %1</source>
        <translation>マスク後に残る領域がないため、何も生えません: %1</translation>
    </message>
    <message>
        <source>The density map leaves no area, so nothing grows. Paint where hair should be.</source>
        <translation>密度マップに領域がないため、何も生えません。毛を生やしたい場所をペイントしてください。</translation>
    </message>
    <message>
        <source>maskChannel is set, but the mesh has no vertex colours.</source>
        <translation>maskChannel が設定されていますが、メッシュに頂点カラーがありません。</translation>
    </message>
    <message>
        <source>the vertex colour that maskChannel names is zero everywhere.</source>
        <translation>maskChannel で指定した頂点カラーが全体でゼロです。</translation>
    </message>
    <message>
        <source>the mesh has no area.</source>
        <translation>メッシュに面積がありません。</translation>
    </message>
    <message>
        <source>no part of the mesh passes %1.</source>
        <translation>メッシュに %1 の条件を満たす部分がありません。</translation>
    </message>
    <message>
        <source>The masks leave too small a part of their triangles for this many strands. Widen them, or lower strands.</source>
        <translation>三角形のうちマスク後に残る部分が、このストランド数に対して小さすぎます。マスクを広げるか、strands を下げてください。</translation>
    </message>
    <message>
        <source>segments is %1, too few for this braid: it needs %2 or more.</source>
        <translation>segments が %1 では、この三つ編みには足りません。%2 以上必要です。</translation>
    </message>
    <message>
        <source>segments is %1, too few for these curls or waves: they need %2 or more.</source>
        <translation>segments が %1 では、このカールやウェーブには足りません。%2 以上必要です。</translation>
    </message>
    <message>
        <source>No number of segments can follow these curls or waves: lower their frequency.</source>
        <translation>このカールやウェーブは、セグメントを増やしても表現できません。周波数を下げてください。</translation>
    </message>
    <message>
        <source>Cannot read the mesh %1: %2</source>
        <translation>メッシュ %1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>Reading the mesh</source>
        <translation>メッシュを読み込み中</translation>
    </message>
    <message>
        <source>it is too short for the vertices and faces that its header counts.</source>
        <translation>ヘッダーに記載された頂点数と面数に対して、ファイルが短すぎます。</translation>
    </message>
    <message>
        <source>its format, or this version of it, is not one that Coif reads. Save it as glTF, FBX or OBJ.</source>
        <translation>この形式またはバージョンに Coif は対応していません。glTF、FBX、OBJ のいずれかで保存してください。</translation>
    </message>
    <message>
        <source>it holds no mesh, or is damaged.</source>
        <translation>メッシュが含まれていないか、破損しています。</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>a face names a vertex that is not there.</source>
        <translation>存在しない頂点を参照している面があります。</translation>
    </message>
    <message>
        <source>it has %1 triangles, and the limit is %2.</source>
        <translation>三角形が %1 個あり、上限の %2 個を超えています。</translation>
    </message>
    <message>
        <source>The texture %1 was not found.</source>
        <translation>テクスチャ %1 が見つかりませんでした。</translation>
    </message>
    <message>
        <source>The texture %1 cannot be read. Save it as PNG or JPEG.</source>
        <translation>テクスチャ %1 を読み込めません。PNG または JPEG で保存してください。</translation>
    </message>
    <message>
        <source>a list of no more than %1 lamps</source>
        <translation>ライト %1 個以下のリスト</translation>
    </message>
    <message>
        <source>a name that no other camera has</source>
        <translation>他のカメラと重複しない名前</translation>
    </message>
    <message>
        <source>a point other than the eye</source>
        <translation>eye とは異なる位置</translation>
    </message>
    <message>
        <source>Its &quot;format&quot; is not &quot;%1&quot;.</source>
        <translation>「format」が「%1」ではありません。</translation>
    </message>
    <message>
        <source>A newer Coif saved it, as version %1 of the format; this one reads up to version %2.</source>
        <translation>新しい Coif により、形式バージョン %1 で保存されています。この Coif が読み込めるのはバージョン %2 までです。</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>%1 を読み込めません。%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 を書き出せません: %2。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a folder.</source>
        <translation>%1 を読み込めません: フォルダーが指定されています。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 を読み込めません: %2。</translation>
    </message>
    <message>
        <source>Cannot write %1: the folder %2 cannot be made.</source>
        <translation>%1 を書き出せません: フォルダー %2 を作成できません。</translation>
    </message>
    <message>
        <source>Its %1 must be a number from %2 to %3, not %4.</source>
        <translation>%1 は %2～%3 の数値でなければなりませんが、%4 になっています。</translation>
    </message>
    <message>
        <source>It counts %L1 items where the limit is %L2.</source>
        <translation>項目数が %L1 で、上限の %L2 を超えています。</translation>
    </message>
    <message>
        <source>A flag is neither 0 nor 1.</source>
        <translation>0 でも 1 でもないフラグがあります。</translation>
    </message>
    <message>
        <source>It refers to triangle %L1, past the limit of %L2 a mesh.</source>
        <translation>三角形 %L1 を参照していますが、メッシュあたりの上限 %L2 を超えています。</translation>
    </message>
    <message>
        <source>A triangle is split deeper than the limit of %1.</source>
        <translation>三角形の分割の深さが上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>A split names no edge of its triangle.</source>
        <translation>三角形のどの辺も指していない分割があります。</translation>
    </message>
    <message>
        <source>A face is of an unknown kind.</source>
        <translation>種類が不明な面があります。</translation>
    </message>
    <message>
        <source>It unpacks to far more memory than a file of this size can need.</source>
        <translation>展開後のメモリ量が、このサイズのファイルとしては大きすぎます。</translation>
    </message>
    <message>
        <source>Its bounds are inside out.</source>
        <translation>バウンディングボックスの最小値と最大値が逆です。</translation>
    </message>
    <message>
        <source>Its head is of an unknown kind.</source>
        <translation>頭部の種類が不明です。</translation>
    </message>
    <message>
        <source>Its head has a negative radius.</source>
        <translation>頭部の半径が負の値です。</translation>
    </message>
    <message>
        <source>A point&apos;s barycentrics lie outside its triangle.</source>
        <translation>ポイントの重心座標が三角形の外にあります。</translation>
    </message>
    <message>
        <source>Its strands are not in rising order.</source>
        <translation>ストランドが昇順に並んでいません。</translation>
    </message>
    <message>
        <source>Its paint has an opacity above 1.</source>
        <translation>ペイントの不透明度が 1 を超えています。</translation>
    </message>
    <message>
        <source>Its paint is above this map&apos;s limit of %1.</source>
        <translation>ペイントの値がこのマップの上限 %1 を超えています。</translation>
    </message>
    <message>
        <source>An edit of a guide has no anchor.</source>
        <translation>アンカーのないガイドの編集があります。</translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation>%1 は破損しています。%2</translation>
    </message>
    <message>
        <source>two whole numbers, [tint, opacity]</source>
        <translation>2 つの整数 [tint, opacity]</translation>
    </message>
    <message>
        <source>a list of three maps: red, green and blue</source>
        <translation>赤、緑、青の 3 つのマップのリスト</translation>
    </message>
    <message>
        <source>a name that no other layer of the groom has</source>
        <translation>グルーム内の他のレイヤーと重複しない名前</translation>
    </message>
    <message>
        <source>%1 has fewer than the two points that a parting needs.</source>
        <translation>%1 のポイントが足りません。分け目には 2 つ以上必要です。</translation>
    </message>
    <message>
        <source>one point</source>
        <translation>1 つのポイント</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of %1 levels.</source>
        <translation>JSON の入れ子が上限の %1 階層を超えています。</translation>
    </message>
    <message>
        <source>The JSON gives %1 twice.</source>
        <translation>JSON で %1 が重複して指定されています。</translation>
    </message>
    <message>
        <source>Invalid JSON on line %1: %2.</source>
        <translation>%1 行目の JSON が正しくありません: %2。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a whole number from %1 to the limit of %2</source>
        <translation>%1 から上限 %2 までの整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1～%2 の数値</translation>
    </message>
    <message>
        <source>three numbers [x, y, z] from %1 to %2</source>
        <translation>%1～%2 の 3 つの数値 [x, y, z]</translation>
    </message>
    <message>
        <source>a direction of some length</source>
        <translation>長さがゼロでない方向ベクトル</translation>
    </message>
    <message>
        <source>one number or three, not zero, with a size from %1 to %2</source>
        <translation>絶対値が %1～%2 の、ゼロでない 1 つまたは 3 つの数値</translation>
    </message>
    <message>
        <source>a colour, &quot;#rrggbb&quot; or linear [r, g, b] from %1 to %2</source>
        <translation>色（&quot;#rrggbb&quot;、または %1～%2 のリニアな [r, g, b]）</translation>
    </message>
    <message>
        <source>a list of one or more points, as [[x, y, z], ...]</source>
        <translation>1 つ以上のポイントのリスト [[x, y, z], ...]</translation>
    </message>
    <message>
        <source>a list of 1 to %1 keys, as [[place, value], ...]</source>
        <translation>1～%1 個のキーのリスト [[位置, 値], ...]</translation>
    </message>
    <message>
        <source>a key, as [place, value]</source>
        <translation>[位置, 値] 形式のキー</translation>
    </message>
    <message>
        <source>a key at a later place than the one before</source>
        <translation>直前のキーより後ろの位置のキー</translation>
    </message>
    <message>
        <source>a list of 1 to %1 keys, as [[place, colour], ...]</source>
        <translation>[[位置, 色], ...] の形の 1～%1 個のキーのリスト</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>text with no control characters (write a backslash as \\ or /)</source>
        <translation>制御文字を含まないテキスト（バックスラッシュは \\ または / と記述）</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>名前のリスト</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. %3</source>
        <translation>%1 に「%2」は指定できません。%3</translation>
    </message>
    <message>
        <source>a list [...]</source>
        <translation>リスト [...]</translation>
    </message>
    <message>
        <source>an object {...}</source>
        <translation>オブジェクト {...}</translation>
    </message>
    <message>
        <source>Unknown name &quot;%1&quot;. %2</source>
        <translation>「%1」は不明な名前です。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>「%1」が指定されていません。</translation>
    </message>
    <message>
        <source>The JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>%1 must be %2, not %3.</source>
        <translation>%1 は、%2でなければなりません（指定された値: %3）。</translation>
    </message>
    <message>
        <source>The file covers only a part of the mesh.</source>
        <translation>ファイルはメッシュの一部しか覆っていません。</translation>
    </message>
    <message>
        <source>The file&apos;s mesh has another shape, so its colours may land in the wrong places.</source>
        <translation>ファイルのメッシュは形状が異なるため、色がずれた位置に転写される可能性があります。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is no kind of picture that Coif writes.</source>
        <translation>%1 を書き出せません: Coif が書き出せる画像形式ではありません。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is %2 × %3, and the limit is %4 a side.</source>
        <translation>%1 を読み込めません: サイズが %2 × %3 で、一辺の上限 %4 を超えています。</translation>
    </message>
    <message>
        <source>%1 has no alpha channel.</source>
        <translation>%1 にはアルファチャンネルがありません。</translation>
    </message>
    <message>
        <source>A .%1 file has no alpha channel. Use .png.</source>
        <translation>.%1 ファイルにはアルファチャンネルがありません。.png を使ってください。</translation>
    </message>
    <message>
        <source>A .%1 file cannot hold 16 bits. Use .png.</source>
        <translation>.%1 ファイルは 16 ビットに対応していません。.png を使ってください。</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of %1 × %1.</source>
        <translation>%1 × %1 の画像に必要なメモリが不足しています。</translation>
    </message>
    <message>
        <source>Importing the map</source>
        <translation>マップをインポート中</translation>
    </message>
    <message>
        <source>The file has more detail than a map can hold, and was read at 1/%1 of its resolution.</source>
        <translation>ファイルがマップで保持できるよりも細かいため、1/%1 の解像度で読み込みました。</translation>
    </message>
    <message>
        <source>Subdivided, the mesh would pass the limit of %L1 triangles.</source>
        <translation>細分化すると、メッシュの三角形数が上限の %L1 を超えます。</translation>
    </message>
    <message>
        <source>The mesh&apos;s UVs cover a picture more than %1 times over, so one cannot hold the map. Use vertex colours, as in a .ply file.</source>
        <translation>メッシュの UV が画像の %1 倍を超える面積を覆っているため、画像にはマップを保持できません。.ply ファイルなどの頂点カラーを使ってください。</translation>
    </message>
    <message>
        <source>Exporting the map</source>
        <translation>マップをエクスポート中</translation>
    </message>
    <message>
        <source>The mesh&apos;s UVs overlap where the map differs, and the picture has the higher value there. Vertex colours would keep both.</source>
        <translation>マップの値が異なる箇所でメッシュの UV が重なっているため、画像には大きい方の値が入ります。頂点カラーなら両方を保持できます。</translation>
    </message>
    <message>
        <source>The mesh&apos;s UVs repeat a picture more than %1 times across one triangle. Use vertex colours, as in a .ply file.</source>
        <translation>メッシュの UV で、1 つの三角形内に画像が %1 回を超えて繰り返されています。.ply ファイルなどの頂点カラーを使ってください。</translation>
    </message>
    <message>
        <source>The mesh has no UVs to lay a picture over it. Use vertex colours, as in a .ply file.</source>
        <translation>メッシュに画像を貼るための UV がありません。.ply ファイルなどの頂点カラーを使ってください。</translation>
    </message>
    <message>
        <source>%L1 of the mesh&apos;s %L2 triangles have no UVs, so a picture cannot hold their values.</source>
        <translation>メッシュの三角形 %L2 個のうち %L1 個に UV がないため、その値は画像に保持できません。</translation>
    </message>
    <message>
        <source>%1 has no part named &quot;%2&quot;. Its parts are: %3.</source>
        <translation>%1 に「%2」というパーツはありません。含まれるパーツ: %3。</translation>
    </message>
    <message>
        <source>The material file %1 was not found.</source>
        <translation>マテリアルファイル %1 が見つかりませんでした。</translation>
    </message>
    <message>
        <source>The animation in %1 is damaged, and was left out.</source>
        <translation>%1 のアニメーションは破損しているため、除外しました。</translation>
    </message>
    <message>
        <source>%1 has no faces: hair cannot grow on points or lines. A file of clips goes under a character&apos;s Clips from Files (clipFiles).</source>
        <translation>%1 には面がありません。点や線には毛を生やせません。クリップのファイルは、キャラクターの「ファイルのクリップ」(clipFiles) に追加してください。</translation>
    </message>
    <message>
        <source>%1 has no UV set named &quot;%2&quot;. %3</source>
        <translation>%1 に「%2」という UV セットはありません。%3</translation>
    </message>
    <message>
        <source>Preparing the mesh</source>
        <translation>メッシュを準備中</translation>
    </message>
    <message>
        <source>%1 has no face with an area and finite coordinates.</source>
        <translation>%1 には、面積があり座標が有限値の面がありません。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n triangle(s) whose coordinates are not finite.</source>
        <translation>
            <numerusform>座標が有限値でない三角形 %n 個を除外しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n inside-out triangle(s) to face outward.</source>
        <translation>
            <numerusform>裏返った三角形 %n 個を外向きに修正しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>A .glb file cannot hold more than 4 GiB. Write a .gltf file.</source>
        <translation>.glb ファイルは 4 GiB を超えられません。.gltf ファイルで書き出してください。</translation>
    </message>
    <message>
        <source>%1 does not belong to %2: %3 Export the rig again.</source>
        <translation>%1 は %2 に対応していません: %3リグをエクスポートし直してください。</translation>
    </message>
    <message>
        <source>it counts %L1 vertices, and the mesh has %L2.</source>
        <translation>記載された頂点数は %L1 ですが、メッシュの頂点数は %L2 です。</translation>
    </message>
    <message>
        <source>vertex %1 is %L2 mm from its check position.</source>
        <translation>頂点 %1 が確認用の位置から %L2 mm ずれています。</translation>
    </message>
    <message>
        <source>the mesh has no joint called “%1”.</source>
        <translation>メッシュに「%1」というジョイントがありません。</translation>
    </message>
    <message>
        <source>a list of %1 checks</source>
        <translation>%1 個の確認項目のリスト</translation>
    </message>
    <message>
        <source>It is not base64.</source>
        <translation>base64 ではありません。</translation>
    </message>
    <message>
        <source>Its compressed data is corrupt or cut short.</source>
        <translation>圧縮データが破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>It holds less than its counts say.</source>
        <translation>データが記載された数より少なくなっています。</translation>
    </message>
    <message>
        <source>It holds more than its counts say.</source>
        <translation>データが記載された数より多くなっています。</translation>
    </message>
    <message>
        <source>It has no channels R, G and B.</source>
        <translation>R、G、B チャンネルがありません。</translation>
    </message>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>ファイルが破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>The picture has no pixels.</source>
        <translation>画像にピクセルがありません。</translation>
    </message>
    <message>
        <source>The picture is %1 × %2, which is past the limit of %3 × %4.</source>
        <translation>画像のサイズが %1 × %2 で、上限の %3 × %4 を超えています。</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of %1 × %2.</source>
        <translation>%1 × %2 の画像に必要なメモリが不足しています。</translation>
    </message>
    <message>
        <source>Its colours are not RGB.</source>
        <translation>色が RGB ではありません。</translation>
    </message>
    <message>
        <source>Its rows do not run from left to right.</source>
        <translation>行が左から右の順に並んでいません。</translation>
    </message>
    <message>
        <source>a name that no other groom of the preset has</source>
        <translation>プリセット内の他のグルームと重複しない名前</translation>
    </message>
    <message>
        <source>%1 has the name of a built-in preset. Rename it to use it.</source>
        <translation>%1 は組み込みプリセットと同じ名前です。使うには名前を変更してください。</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;. %2</source>
        <translation>プリセット「%1」はありません。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a built-in preset. Choose another name.</source>
        <translation>「%1」は組み込みプリセットです。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a preset&apos;s file. Use a short name without &lt; &gt; : &quot; / \ | ? * and with no dot or space at either end.</source>
        <translation>「%1」はプリセットのファイル名に使えません。&lt; &gt; : &quot; / \ | ? * を含まず、先頭と末尾にドットやスペースのない短い名前にしてください。</translation>
    </message>
    <message>
        <source>The leader of &quot;%1&quot; must be a groom of &quot;%2&quot; that has no leader itself.</source>
        <translation>「%1」の leader は、「%2」のグルームのうち、それ自体が leader を持たないものでなければなりません。</translation>
    </message>
    <message>
        <source>The mesh of &quot;%1&quot; is missing: %2</source>
        <translation>「%1」のメッシュが見つかりません: %2</translation>
    </message>
    <message>
        <source>The strand file of &quot;%1&quot; on &quot;%2&quot; is missing: %3</source>
        <translation>「%2」にある「%1」のストランドファイルが見つかりません: %3</translation>
    </message>
    <message>
        <source>The picture of the sky (hdri) is missing: %1</source>
        <translation>空の画像（hdri）が見つかりません: %1</translation>
    </message>
    <message>
        <source>The mesh &quot;%1&quot; is neither a file name with an extension nor built in. %2</source>
        <translation>メッシュ「%1」は、拡張子付きのファイル名でも組み込みメッシュでもありません。%2</translation>
    </message>
    <message>
        <source>&quot;parts&quot; and &quot;upAxis&quot; are for mesh files, and this mesh is built in.</source>
        <translation>「parts」と「upAxis」はメッシュファイル用ですが、このメッシュは組み込みです。</translation>
    </message>
    <message>
        <source>A built-in mesh has no rest pose, blend shapes or textures to set.</source>
        <translation>組み込みメッシュには、設定できるレストポーズ、ブレンドシェイプ、テクスチャがありません。</translation>
    </message>
    <message>
        <source>A built-in mesh has no materials, UV sets, subdivision or clips to set.</source>
        <translation>内蔵メッシュには、設定できるマテリアル、UV セット、細分割、クリップがありません。</translation>
    </message>
    <message>
        <source>It is neither a Radiance .hdr nor an OpenEXR picture.</source>
        <translation>Radiance .hdr 画像でも OpenEXR 画像でもありません。</translation>
    </message>
    <message>
        <source>Cannot read the sky %1. %2</source>
        <translation>空の画像 %1 を読み込めません。%2</translation>
    </message>
    <message>
        <source>it is a folder.</source>
        <translation>フォルダーが指定されています。</translation>
    </message>
    <message>
        <source>it is in none of the known formats (%1).</source>
        <translation>対応する形式（%1）のいずれでもありません。</translation>
    </message>
    <message>
        <source>The file&apos;s colours are not used: the groom&apos;s colour fields apply.</source>
        <translation>ファイルの色は使われず、グルームの色のフィールドが適用されます。</translation>
    </message>
    <message>
        <source>Reading strands</source>
        <translation>ストランドを読み込み中</translation>
    </message>
    <message>
        <source>Cannot read strands from %1: %2</source>
        <translation>%1 からストランドを読み込めません: %2</translation>
    </message>
    <message>
        <source>it is version %1, and only version %2 is known.</source>
        <translation>バージョンが %1 ですが、対応しているのはバージョン %2 だけです。</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; holds text, not numbers.</source>
        <translation>「%1」に数値ではなくテキストが入っています。</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; does not hold sets of %2 numbers.</source>
        <translation>「%1」が数値 %2 個ずつの組になっていません。</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; holds a number that is out of range.</source>
        <translation>「%1」に範囲外の数値があります。</translation>
    </message>
    <message>
        <source>its structure is damaged.</source>
        <translation>構造が破損しています。</translation>
    </message>
    <message>
        <source>it is in Alembic&apos;s old HDF5 form. Export it again as Ogawa.</source>
        <translation>Alembic の古い HDF5 形式です。Ogawa 形式でエクスポートし直してください。</translation>
    </message>
    <message>
        <source>it does not begin with %1.</source>
        <translation>先頭が %1 ではありません。</translation>
    </message>
    <message>
        <source>the program that was writing it has not finished.</source>
        <translation>ファイルを作成したプログラムの書き込みが完了していません。</translation>
    </message>
    <message>
        <source>its instances lead round in a cycle.</source>
        <translation>インスタンスの参照が循環しています。</translation>
    </message>
    <message>
        <source>it has an instance of &quot;%1&quot;, which is not in the file.</source>
        <translation>ファイルに存在しない「%1」のインスタンスがあります。</translation>
    </message>
    <message>
        <source>its offsets lead round in a cycle.</source>
        <translation>オフセットが循環しています。</translation>
    </message>
    <message>
        <source>its instances make more than %L1 objects.</source>
        <translation>インスタンスによるオブジェクトが %L1 個を超えます。</translation>
    </message>
    <message>
        <source>it holds no curves.</source>
        <translation>カーブが含まれていません。</translation>
    </message>
    <message>
        <source>The file is animated. Its first frame was read.</source>
        <translation>ファイルにアニメーションがあります。最初のフレームを読み込みました。</translation>
    </message>
    <message>
        <source>The file&apos;s instances were not read.</source>
        <translation>ファイル内のインスタンスは読み込まれませんでした。</translation>
    </message>
    <message>
        <source>its meshes would take more memory than the limit allows.</source>
        <translation>メッシュが上限を超えるメモリを必要とします。</translation>
    </message>
    <message>
        <source>its times do not rise, or span more than an hour.</source>
        <translation>時刻が増加していないか、1 時間を超えています。</translation>
    </message>
    <message>
        <source>Alembic curves</source>
        <translation>Alembic カーブ</translation>
    </message>
    <message>
        <source>it has a negative count (%1).</source>
        <translation>要素数が負の値（%1）です。</translation>
    </message>
    <message>
        <source>its curves need %1 points, but it has %2.</source>
        <translation>カーブには %1 個のポイントが必要ですが、実際は %2 個です。</translation>
    </message>
    <message>
        <source>it has a negative group id (%1).</source>
        <translation>グループ ID が負の値（%1）です。</translation>
    </message>
    <message>
        <source>it has %1 orders for %2 curves.</source>
        <translation>%2 本のカーブに対して、階数が %1 個あります。</translation>
    </message>
    <message>
        <source>it has %1 weights for %2 points.</source>
        <translation>%2 個のポイントに対して、ウェイトが %1 個あります。</translation>
    </message>
    <message>
        <source>its %1 knots do not fit its curves.</source>
        <translation>%1 個のノットがカーブと一致しません。</translation>
    </message>
    <message>
        <source>an index of its &quot;%1&quot; is out of range.</source>
        <translation>「%1」に範囲外のインデックスがあります。</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; has %2 values, for %3 curves and %4 points.</source>
        <translation>カーブ %3 本、ポイント %4 個に対して、「%1」の値が %2 個あります。</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, %2</source>
        <translation>「%1」内で、%2</translation>
    </message>
    <message>
        <source>there are no guides.</source>
        <translation>ガイドがありません。</translation>
    </message>
    <message>
        <source>there are no strands.</source>
        <translation>ストランドがありません。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n strand(s) of no length.</source>
        <translation>
            <numerusform>長さがゼロのストランド %n 本を除外しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>TressFX takes 4, 8, 16, 32 or 64 points a strand, so %n strand(s) were resampled to %1.</source>
        <translation>
            <numerusform>TressFX のストランドあたりのポイント数は 4、8、16、32、64 のいずれかのため、%n 本を %1 ポイントにリサンプルしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target takes at most %1 points a strand, so %n strand(s) were resampled.</source>
        <translation>
            <numerusform>出力先のストランドあたりのポイント数は最大 %1 のため、%n 本をリサンプルしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1 points a strand, curls and bends are lost: the hair is %2% shorter.</source>
        <translation>ストランドあたり %1 ポイントではカールや曲がりが失われ、ヘアが %2% 短くなります。</translation>
    </message>
    <message>
        <source>The strands had no widths, so they were given %L1 mm at the root and %L2 mm at the tip.</source>
        <translation>ストランドに太さがなかったため、根元を %L1 mm、毛先を %L2 mm にしました。</translation>
    </message>
    <message numerus="yes">
        <source>%n strand(s) had no width at the root, and were given %L1 mm.</source>
        <translation>
            <numerusform>%n 本のストランドは根元の太さがなかったため、%L1 mm にしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>This format has no groups, so the strands were written as one.</source>
        <translation>この形式はグループに対応していないため、ストランドを 1 つにまとめて書き出しました。</translation>
    </message>
    <message>
        <source>This format holds no widths.</source>
        <translation>この形式は太さを保持できません。</translation>
    </message>
    <message>
        <source>The strands have no root UVs, for lack of a mesh with UVs under them.</source>
        <translation>UV を持つメッシュが下にないため、ストランドに根元の UV はありません。</translation>
    </message>
    <message>
        <source>Writing strands</source>
        <translation>ストランドを書き出し中</translation>
    </message>
    <message>
        <source>the name must end in one of %1.</source>
        <translation>名前の末尾は %1 のいずれかにしてください。</translation>
    </message>
    <message>
        <source>for %1, the name must end in one of %2.</source>
        <translation>%1 向けの場合、名前の末尾は %2 のいずれかにしてください。</translation>
    </message>
    <message>
        <source>an animated cache must be one of %1.</source>
        <translation>アニメーションキャッシュは %1 のいずれかにしてください。</translation>
    </message>
    <message>
        <source>%1 would draw the guides as strands. Export one or the other.</source>
        <translation>%1 ではガイドもストランドとして描画されてしまいます。どちらか一方をエクスポートしてください。</translation>
    </message>
    <message>
        <source>only %1 hold guides beside strands.</source>
        <translation>ストランドと一緒にガイドを保持できるのは %1 だけです。</translation>
    </message>
    <message>
        <source>%1 takes at most %2 points a strand.</source>
        <translation>%1 のストランドあたりのポイント数は最大 %2 です。</translation>
    </message>
    <message>
        <source>TressFX takes 4, 8, 16, 32 or 64 points a strand, not %1.</source>
        <translation>TressFX のストランドあたりのポイント数は 4、8、16、32、64 のいずれかで、%1 は使えません。</translation>
    </message>
    <message>
        <source>This format holds no root UVs.</source>
        <translation>この形式は根元の UV を保持できません。</translation>
    </message>
    <message>
        <source>This format holds no colours.</source>
        <translation>この形式は色を保持できません。</translation>
    </message>
    <message>
        <source>This format holds no ids.</source>
        <translation>この形式は ID を保持できません。</translation>
    </message>
    <message>
        <source>This format holds no clump ids.</source>
        <translation>この形式は束の ID を保持できません。</translation>
    </message>
    <message>
        <source>This format holds no roughness or occlusion.</source>
        <translation>この形式は粗さとオクルージョンを保持できません。</translation>
    </message>
    <message>
        <source>no strand has two points.</source>
        <translation>ポイントが 2 つ以上あるストランドがありません。</translation>
    </message>
    <message>
        <source>The file&apos;s widths are all zero, and are not used.</source>
        <translation>ファイルの太さはすべてゼロのため、使われません。</translation>
    </message>
    <message>
        <source>strand %1 has a coordinate that is not finite.</source>
        <translation>ストランド %1 に有限値でない座標があります。</translation>
    </message>
    <message>
        <source>strand %1 has a width that is negative or not finite.</source>
        <translation>ストランド %1 に負の太さ、または有限値でない太さがあります。</translation>
    </message>
    <message>
        <source>strand %1 has a colour that is not finite.</source>
        <translation>ストランド %1 に有限値でない色があります。</translation>
    </message>
    <message>
        <source>strand %1 has a root UV that is not finite.</source>
        <translation>ストランド %1 の根元の UV が有限値ではありません。</translation>
    </message>
    <message>
        <source>strand %1 has a guide weight that is not finite.</source>
        <translation>ストランド %1 に有限値でないガイドウェイトがあります。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n strand(s) of a single point.</source>
        <translation>
            <numerusform>ポイントが 1 つだけのストランド %n 本を除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write strands to %1: %2</source>
        <translation>%1 にストランドを書き出せません: %2</translation>
    </message>
    <message>
        <source>there are more strands than the limit of %1.</source>
        <translation>ストランド数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>there are more points than the limit of %1.</source>
        <translation>ポイント数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>This format holds one width a strand, so the width at the root was written.</source>
        <translation>この形式はストランドごとに太さを 1 つしか保持できないため、根元の太さを書き出しました。</translation>
    </message>
    <message>
        <source>its &quot;format&quot; is not &quot;skywalker-groom&quot;.</source>
        <translation>「format」が「skywalker-groom」ではありません。</translation>
    </message>
    <message>
        <source>the counts of its &quot;widths&quot; (%1) and its &quot;strands&quot; (%2) differ.</source>
        <translation>「widths」の数（%1）と「strands」の数（%2）が一致しません。</translation>
    </message>
    <message>
        <source>its JSON is truncated or malformed at byte %1 (%2).</source>
        <translation>JSON が %1 バイト目で途切れているか、形式が正しくありません（%2）。</translation>
    </message>
    <message>
        <source>its JSON is nested deeper than the limit of %1 levels.</source>
        <translation>JSON の入れ子が上限の %1 階層を超えています。</translation>
    </message>
    <message>
        <source>its &quot;version&quot; is not a number.</source>
        <translation>「version」が数値ではありません。</translation>
    </message>
    <message>
        <source>strand %1 is not a flat list of numbers.</source>
        <translation>ストランド %1 が数値のフラットなリストではありません。</translation>
    </message>
    <message>
        <source>its &quot;widths&quot; are not a flat list of numbers.</source>
        <translation>「widths」が数値のフラットなリストではありません。</translation>
    </message>
    <message>
        <source>the count of numbers in strand %1 is not a multiple of 3.</source>
        <translation>ストランド %1 の数値の個数が 3 の倍数ではありません。</translation>
    </message>
    <message>
        <source>strand %1 has fewer than two points.</source>
        <translation>ストランド %1 のポイントが 2 つ未満です。</translation>
    </message>
    <message>
        <source>Skywalker groom, JSON</source>
        <translation>Skywalker グルーム（JSON）</translation>
    </message>
    <message>
        <source>its segment counts need %1 points, but its header says %2.</source>
        <translation>セグメント数からは %1 個のポイントが必要ですが、ヘッダーでは %2 個です。</translation>
    </message>
    <message>
        <source>its header names no array of points.</source>
        <translation>ヘッダーにポイント配列の記載がありません。</translation>
    </message>
    <message>
        <source>The file&apos;s transparency is not used.</source>
        <translation>ファイルの透明度は使われません。</translation>
    </message>
    <message>
        <source>The file goes on past the arrays that its header names; the rest was not read.</source>
        <translation>ヘッダーに記載された配列の後にもデータが続いています。残りは読み込まれませんでした。</translation>
    </message>
    <message>
        <source>a strand has more segments than this format&apos;s limit of %1.</source>
        <translation>セグメント数がこの形式の上限 %1 を超えるストランドがあります。</translation>
    </message>
    <message>
        <source>Cem Yuksel hair</source>
        <translation>Cem Yuksel ヘア</translation>
    </message>
    <message>
        <source>it is longer than its counts allow.</source>
        <translation>記載された数に対してファイルが長すぎます。</translation>
    </message>
    <message>
        <source>USC-HairSalon</source>
        <translation>USC-HairSalon</translation>
    </message>
    <message>
        <source>a line names vertex %1, but there are only %2.</source>
        <translation>ラインが頂点 %1 を参照していますが、頂点は %2 個しかありません。</translation>
    </message>
    <message>
        <source>a vertex needs three numbers, with a point for decimals.</source>
        <translation>頂点には 3 つの数値が必要です。小数点にはピリオドを使ってください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>it has no lines or curves (&quot;l&quot; or &quot;curv&quot; records).</source>
        <translation>ラインもカーブ（「l」または「curv」レコード）もありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a vertex.</source>
        <translation>「%1」は頂点番号ではありません。</translation>
    </message>
    <message>
        <source>on line %1, %2</source>
        <translation>%1 行目で、%2</translation>
    </message>
    <message>
        <source>OBJ polylines</source>
        <translation>OBJ ポリライン</translation>
    </message>
    <message>
        <source>it is longer than the counts in its header allow.</source>
        <translation>ヘッダーに記載された数に対してファイルが長すぎます。</translation>
    </message>
    <message numerus="yes">
        <source>This format needs strands of one point count, so all were resampled to %n point(s).</source>
        <translation>
            <numerusform>この形式ではストランドのポイント数を揃える必要があるため、すべて %n ポイントにリサンプルしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Skywalker groom, binary</source>
        <translation>Skywalker グルーム（バイナリ）</translation>
    </message>
    <message>
        <source>a curve has %1 parameter values, and needs %2.</source>
        <translation>パラメーター値が %1 個のカーブがありますが、%2 個必要です。</translation>
    </message>
    <message>
        <source>a curve has %1 points, which is no whole number of segments in its basis.</source>
        <translation>ポイントが %1 個のカーブがあり、その基底ではセグメント数が整数になりません。</translation>
    </message>
    <message>
        <source>the range of a curve lies outside its knots.</source>
        <translation>範囲がノットの外にあるカーブがあります。</translation>
    </message>
    <message>
        <source>a curve&apos;s cstype is &quot;%1&quot;, and only bspline, bezier and cardinal are known.</source>
        <translation>cstype が「%1」のカーブがありますが、対応しているのは bspline、bezier、cardinal だけです。</translation>
    </message>
    <message>
        <source>a curve is of degree %1, and only 1 to %2 are known.</source>
        <translation>次数が %1 のカーブがありますが、対応しているのは 1～%2 だけです。</translation>
    </message>
    <message>
        <source>a curve of degree %1 needs more than %2 points.</source>
        <translation>次数 %1 のカーブには %2 個より多いポイントが必要です。</translation>
    </message>
    <message>
        <source>a rational curve has a weight that is not above 0.</source>
        <translation>ウェイトが 0 以下の有理カーブがあります。</translation>
    </message>
    <message>
        <source>a curve is of order %1, and only 2 to %2 are known.</source>
        <translation>階数が %1 のカーブがありますが、対応しているのは 2～%2 だけです。</translation>
    </message>
    <message>
        <source>the knots of a curve do not rise.</source>
        <translation>ノットが昇順になっていないカーブがあります。</translation>
    </message>
    <message>
        <source>the file is truncated: it has %1 bytes and needs %2.</source>
        <translation>ファイルが途中で切れています。%2 バイト必要ですが、%1 バイトしかありません。</translation>
    </message>
    <message>
        <source>it is version %1, and only versions 3 and 4 are known.</source>
        <translation>バージョンが %1 ですが、対応しているのはバージョン 3 と 4 だけです。</translation>
    </message>
    <message>
        <source>TressFX</source>
        <translation>TressFX</translation>
    </message>
    <message>
        <source>USD needs the module coif_usd, which could not be loaded (%1).</source>
        <translation>USD に必要なモジュール coif_usd を読み込めませんでした（%1）。</translation>
    </message>
    <message>
        <source>OpenUSD failed. %1</source>
        <translation>OpenUSD でエラーが発生しました。%1</translation>
    </message>
    <message>
        <source>it does not begin as USD does, or is truncated.</source>
        <translation>先頭が USD の形式ではないか、途中で切れています。</translation>
    </message>
    <message>
        <source>its metersPerUnit is not a number above 0.</source>
        <translation>metersPerUnit が 0 より大きい数値ではありません。</translation>
    </message>
    <message>
        <source>USD, binary</source>
        <translation>USD（バイナリ）</translation>
    </message>
    <message>
        <source>USD, text</source>
        <translation>USD（テキスト）</translation>
    </message>
    <message>
        <source>USD, package</source>
        <translation>USD（パッケージ）</translation>
    </message>
    <message>
        <source>USD</source>
        <translation>USD</translation>
    </message>
    <message>
        <source>Measuring the surface</source>
        <translation>表面を解析中</translation>
    </message>
    <message>
        <source>The id of &quot;%1&quot; must be unique and below nextId.</source>
        <translation>「%1」の id は一意で、nextId より小さくなければなりません。</translation>
    </message>
    <message>
        <source>The parent of &quot;%1&quot; does not exist.</source>
        <translation>「%1」の親が存在しません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be its own parent or ancestor: that makes a cycle.</source>
        <translation>循環が生じるため、「%1」を自身の親や祖先にはできません。</translation>
    </message>
    <message>
        <source>&quot;%2&quot; has more ancestors than the limit of %1.</source>
        <translation>「%2」の祖先の数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>With those of its parents, the scale of &quot;%1&quot; passes the limit of a million times larger or smaller.</source>
        <translation>親のスケールと合わせると、「%1」のスケールが許容範囲（100 万分の 1～100 万倍）を超えます。</translation>
    </message>
    <message>
        <source>A groom can have at most %1 ties. To get more rows or boxes, divide one.</source>
        <translation>グルームが持てる結びは最大 %1 個です。列やボックスを増やすには、結びを分割してください。</translation>
    </message>
    <message>
        <source>There is already a tie named &quot;%1&quot;.</source>
        <translation>「%1」という名前の結びはすでにあります。</translation>
    </message>
    <message>
        <source>regionMin (%1) cannot be above regionMax (%2).</source>
        <translation>regionMin（%1）を regionMax（%2）より大きくすることはできません。</translation>
    </message>
    <message>
        <source>With strands at %1 and segments at %2 there would be %3 points; the limit is %4 a groom.</source>
        <translation>strands が %1、segments が %2 ではポイントが %3 個になります。上限はグルームあたり %4 個です。</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, and there is no such entity. %3</source>
        <translation>%1 に「%2」が指定されていますが、そのようなエンティティはありません。%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a groom named &quot;%2&quot;.</source>
        <translation>「%1」にはすでに「%2」というグルームがあります。</translation>
    </message>
    <message>
        <source>There is already an entity named &quot;%1&quot;.</source>
        <translation>「%1」というエンティティはすでに存在します。</translation>
    </message>
    <message>
        <source>This device has no GPU timestamps, so it cannot be measured.</source>
        <translation>このデバイスは GPU タイムスタンプに対応していないため、計測できません。</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>計測中</translation>
    </message>
    <message>
        <source>The GPU&apos;s driver cannot compile the shader %1.</source>
        <translation>GPU ドライバーがシェーダー %1 をコンパイルできません。</translation>
    </message>
    <message>
        <source>The GPU cannot allocate %1. Use fewer strands or segments, or a smaller picture.</source>
        <translation>GPU で %1 を確保できません。ストランドやセグメントを減らすか、画像を小さくしてください。</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 を開けません。</translation>
    </message>
    <message>
        <source>%1 has no compute shaders, which Coif needs.</source>
        <translation>%1 は、Coif に必要なコンピュートシェーダーに対応していません。</translation>
    </message>
    <message>
        <source>The GPU cannot make a render target.</source>
        <translation>GPU でレンダーターゲットを作成できません。</translation>
    </message>
    <message>
        <source>COIF_VALIDATE is set, but Vulkan&apos;s validation layer is not installed.</source>
        <translation>COIF_VALIDATE が設定されていますが、Vulkan の検証レイヤーがインストールされていません。</translation>
    </message>
    <message>
        <source>Vulkan cannot start (error %1). Install your GPU&apos;s driver, or Mesa&apos;s lavapipe.</source>
        <translation>Vulkan を起動できません（エラー %1）。GPU ドライバー、または Mesa の lavapipe をインストールしてください。</translation>
    </message>
    <message>
        <source>The %1 back end is not available on this system; use %2.</source>
        <translation>このシステムでは %1 バックエンドを利用できません。%2 を使ってください。</translation>
    </message>
    <message>
        <source>There is no %1 device. Install your GPU&apos;s driver.</source>
        <translation>%1 デバイスがありません。GPU ドライバーをインストールしてください。</translation>
    </message>
    <message>
        <source>No device&apos;s name contains “%1”. There are: %2.</source>
        <translation>名前に「%1」を含むデバイスはありません。利用できるデバイス: %2。</translation>
    </message>
    <message>
        <source>No GPU was found, so Coif draws on the processor, which is much slower: %1.</source>
        <translation>GPU が見つからないため、Coif は CPU で描画します。動作は大幅に遅くなります: %1。</translation>
    </message>
    <message>
        <source>The GPU was lost: its driver restarted, or it was removed.</source>
        <translation>GPU との接続が失われました。ドライバーが再起動したか、GPU が取り外されました。</translation>
    </message>
    <message>
        <source>The GPU could not draw a frame.</source>
        <translation>GPU がフレームを描画できませんでした。</translation>
    </message>
    <message>
        <source>The GPU cannot allocate memory for an upload. Use fewer strands or segments.</source>
        <translation>GPU がアップロード用のメモリを確保できません。ストランド数かセグメント数を減らしてください。</translation>
    </message>
    <message>
        <source>Skinning</source>
        <translation>スキニング</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>Follow guides</source>
        <translation>ガイド追従</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>シャドウ</translation>
    </message>
    <message>
        <source>Binning</source>
        <translation>ビニング</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>シェーディング</translation>
    </message>
    <message>
        <source>Raster</source>
        <translation>ラスタライズ</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>リゾルブ</translation>
    </message>
    <message>
        <source>Shaded</source>
        <translation>シェーディング</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>ガイド</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>根元</translation>
    </message>
    <message>
        <source>Clumps</source>
        <translation>クランプ</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>接線</translation>
    </message>
    <message>
        <source>Level of detail</source>
        <translation>LOD</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>オーバードロー</translation>
    </message>
    <message>
        <source>Albedo</source>
        <translation>アルベド</translation>
    </message>
    <message>
        <source>Shading normal</source>
        <translation>シェーディング法線</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Hair mask</source>
        <translation>ヘアマスク</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>シミュレーション中</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>レンダリング中</translation>
    </message>
    <message>
        <source>Settling</source>
        <translation>なじませ中</translation>
    </message>
    <message>
        <source>The GPU cannot make its timers.</source>
        <translation>GPU でタイマーを作成できません。</translation>
    </message>
    <message>
        <source>a date and a time as ISO 8601 spells them</source>
        <translation>ISO 8601 形式の日時</translation>
    </message>
    <message>
        <source>a list of at least one shot</source>
        <translation>1 つ以上のショットのリスト</translation>
    </message>
    <message>
        <source>Cannot write %1: a report&apos;s name ends in .json or .csv.</source>
        <translation>%1 を書き出せません: レポート名の末尾は .json または .csv にしてください。</translation>
    </message>
    <message>
        <source>%1 is not a benchmark&apos;s report. %2</source>
        <translation>%1 はベンチマークのレポートではありません。%2</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>ビューポート</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>近景</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中景</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>遠景</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>計測 %1</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation>%1 を削除できません: %2。</translation>
    </message>
    <message>
        <source>cm</source>
        <comment>centimetres</comment>
        <translation>cm</translation>
    </message>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>%1～%2 の整数を入力してください。</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>%1～%2 の数値を入力してください。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Coif projects</source>
        <translation>Coif プロジェクト</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Strand files</source>
        <translation>ストランドファイル</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>場所(&amp;L):</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>ファイルの種類(&amp;T):</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>「%1」はすでに存在します。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Sky pictures</source>
        <translation>空の画像</translation>
    </message>
    <message>
        <source>Strand files and meshes</source>
        <translation>ストランドファイルとメッシュ</translation>
    </message>
    <message>
        <source>Pictures and meshes</source>
        <translation>画像とメッシュ</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Projects, meshes and strands</source>
        <translation>プロジェクト、メッシュ、ストランド</translation>
    </message>
    <message>
        <source>Coif closed without saving “%1”. Recover it as it was on %2?</source>
        <translation>Coif は「%1」を保存せずに終了しました。%2 時点の状態に復元しますか？</translation>
    </message>
    <message>
        <source>The project has been saved since then.</source>
        <translation>プロジェクトは、その時点より後に保存されています。</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>未保存の作業を復元</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>English</source>
        <comment>This catalogue&apos;s language in itself, saying if it is machine-made</comment>
        <translatorcomment>This whole catalogue is machine-made, and no native speaker has checked it.</translatorcomment>
        <translation>日本語（機械翻訳）</translation>
    </message>
    <message>
        <source>Coif is in English because no installed font can show Japanese. Install one, such as Noto Sans CJK JP, and start Coif again.</source>
        <translation>日本語を表示できるフォントがないため、Coif は英語で表示されています。Noto Sans CJK JP などをインストールして、Coif を再起動してください。</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Drag to paint</source>
        <translation>ドラッグでペイント</translation>
    </message>
    <message>
        <source>Ctrl erases</source>
        <translation>Ctrl で消去</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Drag to bring the map to 0</source>
        <translation>ドラッグでマップを 0 にする</translation>
    </message>
    <message>
        <source>Ctrl paints</source>
        <translation>Ctrl でペイント</translation>
    </message>
    <message>
        <source>Drag to soften the map</source>
        <translation>ドラッグでマップをぼかす</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Drag to lift the paint, so that the settings decide again</source>
        <translation>ドラッグでペイントを除去し、設定どおりの状態に戻す</translation>
    </message>
    <message>
        <source>Speckle</source>
        <translation>まだら</translation>
    </message>
    <message>
        <source>Drag to paint in blotches</source>
        <translation>ドラッグでまだらにペイント</translation>
    </message>
    <message>
        <source>Drag the way that the hair should go</source>
        <translation>毛を流したい方向にドラッグ</translation>
    </message>
    <message>
        <source>Drag across the hair to cut it</source>
        <translation>ヘアを横切るようにドラッグしてカット</translation>
    </message>
    <message>
        <source>Ctrl grows</source>
        <translation>Ctrl で伸ばす</translation>
    </message>
    <message>
        <source>Drag to lengthen the hair</source>
        <translation>ドラッグでヘアを伸ばす</translation>
    </message>
    <message>
        <source>Ctrl shrinks</source>
        <translation>Ctrl で縮める</translation>
    </message>
    <message>
        <source>Drag to shorten the hair</source>
        <translation>ドラッグでヘアを縮める</translation>
    </message>
    <message>
        <source>Drag to even out the hair</source>
        <translation>ドラッグでヘアをならす</translation>
    </message>
    <message>
        <source>Drag to lift the hair off the skin</source>
        <translation>ドラッグでヘアを地肌から起こす</translation>
    </message>
    <message>
        <source>Ctrl flattens</source>
        <translation>Ctrl で寝かせる</translation>
    </message>
    <message>
        <source>Drag to gather the hair into a clump</source>
        <translation>ドラッグでヘアを毛束にまとめる</translation>
    </message>
    <message>
        <source>Ctrl spreads</source>
        <translation>Ctrl で広げる</translation>
    </message>
    <message>
        <source>Drag to curl the hair</source>
        <translation>ドラッグでヘアをカール</translation>
    </message>
    <message>
        <source>Ctrl turns the other way</source>
        <translation>Ctrl で逆巻き</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>Drag to tousle the hair</source>
        <translation>ドラッグでヘアを乱す</translation>
    </message>
    <message>
        <source>Add Guides</source>
        <translation>ガイドを追加</translation>
    </message>
    <message>
        <source>Click the skin to add guides, for finer control there</source>
        <translation>地肌をクリックして、細かい調整用のガイドを追加</translation>
    </message>
    <message>
        <source>Ctrl deletes</source>
        <translation>Ctrl で削除</translation>
    </message>
    <message>
        <source>Delete Guides</source>
        <translation>ガイドを削除</translation>
    </message>
    <message>
        <source>Drag over guides to delete them</source>
        <translation>ガイドの上をドラッグして削除</translation>
    </message>
    <message>
        <source>Ctrl adds</source>
        <translation>Ctrl で追加</translation>
    </message>
    <message>
        <source>Drag to keep hair from the other brushes</source>
        <translation>ドラッグでヘアを他のブラシから保護</translation>
    </message>
    <message>
        <source>Ctrl unfreezes</source>
        <translation>Ctrl でフリーズ解除</translation>
    </message>
    <message>
        <source>Grab Clump</source>
        <translation>クランプをつかむ</translation>
    </message>
    <message>
        <source>Drag a clump anywhere along it, like a rope</source>
        <translation>クランプの好きな位置をロープのようにドラッグ</translation>
    </message>
    <message>
        <source>Grab a clump</source>
        <translation>クランプをつかむ</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>ポイントを移動</translation>
    </message>
    <message>
        <source>Drag a point of a guide, and those near it follow</source>
        <translation>ガイドのポイントをドラッグすると、近くのポイントが追従します</translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation>ポイントを移動</translation>
    </message>
    <message>
        <source>Cannot show %1. %2</source>
        <translation>%1 を表示できません。%2</translation>
    </message>
    <message>
        <source>Select a mesh for the hair to grow on, or import one.</source>
        <translation>毛を生やすメッシュを選択するか、インポートしてください。</translation>
    </message>
    <message>
        <source>The fur has the mesh&apos;s colours. For the preset&apos;s own, untick “Colour from surface”.</source>
        <translation>ファーにはメッシュの色が使われています。プリセットの色にするには「表面の色を使用」をオフにしてください。</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>メートル</translation>
    </message>
    <message>
        <source>Decimetres</source>
        <translation>デシメートル</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>センチメートル</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>インチ</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>フィート</translation>
    </message>
    <message>
        <source>Looking for a head</source>
        <translation>頭部を検出中</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>この処理に必要なメモリが不足しています。</translation>
    </message>
    <message>
        <source>Cannot write in %1.</source>
        <translation>%1 に書き込めません。</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Light presets</source>
        <translation>ライトプリセット</translation>
    </message>
    <message>
        <source>Replaces the sun, the sky and the lamps with a set-up sized to the scene.</source>
        <translation>太陽、空、ライトを、シーンの大きさに合わせたセットアップに置き換えます。</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>The file is missing. Locate…</source>
        <translation>ファイルが見つかりません。場所を指定…</translation>
    </message>
    <message>
        <source>Locate “%1”</source>
        <translation>「%1」の場所を指定</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>コンピュート</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <translation>リボン</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>coif: Cannot start Qt&apos;s graphics platform (%1).</source>
        <translation>coif: Qt のグラフィックスプラットフォームを起動できません（%1）。</translation>
    </message>
    <message>
        <source>coif: The editor needs a display, and none can be reached (%1).
Everything else works without one, captures included:
  coif run SCRIPT      runs a script
  coif call NAME JSON  runs one command
  coif convert IN OUT  converts a strand file
  coif commands        lists the commands</source>
        <translation>coif: エディターにはディスプレイが必要ですが、接続できません（%1）。
キャプチャを含め、その他の機能はディスプレイなしで使えます:
  coif run SCRIPT      スクリプトを実行します
  coif call NAME JSON  コマンドを 1 つ実行します
  coif convert IN OUT  ストランドファイルを変換します
  coif commands        コマンドを一覧表示します</translation>
    </message>
    <message>
        <source>Another program changed %1 meanwhile, so these edits were not saved.</source>
        <translation>処理中に別のプログラムが %1 を変更したため、今回の編集は保存されませんでした。</translation>
    </message>
    <message>
        <source>Cannot read standard input: %1.</source>
        <translation>標準入力を読み込めません: %1。</translation>
    </message>
    <message>
        <source>Motion is not saved in the project. To capture or export it, use one script for both.</source>
        <translation>モーションはプロジェクトに保存されません。キャプチャやエクスポートは、シミュレーションと同じスクリプト内で行ってください。</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>%1, line %2: %3: %4</source>
        <translation>%1、%2 行目: %3: %4</translation>
    </message>
    <message>
        <source>Over budget: the hair costs %L1 ms, and budgetMs is %L2 (shot: %3).</source>
        <translation>バジェット超過: ヘアのコストは %L1 ms で、budgetMs は %L2 です（ショット: %3）。</translation>
    </message>
    <message>
        <source>Over budget: the frame costs %L1 ms, and budgetMs is %L2 (shot: %3).</source>
        <translation>バジェット超過: フレームのコストは %L1 ms で、budgetMs は %L2 です（ショット: %3）。</translation>
    </message>
    <message>
        <source>a file name that ends in .json or .csv</source>
        <translation>.json または .csv で終わるファイル名</translation>
    </message>
    <message>
        <source>Also writes the figures to a .json file, or to a .csv with a row for each shot.</source>
        <translation>計測値を .json ファイル、またはショットごとに 1 行の .csv にも書き出します。</translation>
    </message>
    <message>
        <source>What the run is called. Left out: the project&apos;s name.</source>
        <translation>計測結果の名前です。省略時: プロジェクト名。</translation>
    </message>
    <message>
        <source>Also measures hair cards of so many triangles in place of the strands, and adds their cost as cardsMs.</source>
        <translation>ストランドの代わりにこの三角形数のヘアカードも計測し、その負荷を cardsMs として追加します。</translation>
    </message>
    <message>
        <source>Also measures what each modifier costs, by switching it off.</source>
        <translation>各モディファイアをオフにして、その負荷も計測します。</translation>
    </message>
    <message>
        <source>Measures what each of several grooms costs, by hiding it. In a crowd that takes most of the time.</source>
        <translation>グルームが複数ある場合、1 つずつ非表示にして個々のコストを計測します。群衆では、これが所要時間の大半を占めます。</translation>
    </message>
    <message>
        <source>Over this, the command fails. It still prints its figures and writes its report.</source>
        <translation>この値を超えるとコマンドは失敗します。その場合も計測値は出力され、レポートも書き出されます。</translation>
    </message>
    <message>
        <source>Times frames of the moving scene with GPU timestamps. frameMs holds median, p95 and max; stageMs is the frame without hair, and hairMs the difference. The figures are those of the costliest shot, and shots has each one&apos;s. A budget adds budgetMs, budgetFor and withinBudget.</source>
        <translation>動いているシーンのフレーム時間を GPU タイムスタンプで計測します。frameMs には median、p95、max が入ります。stageMs はヘアなしのフレーム時間、hairMs はその差です。数値は最も重いショットのもので、各ショットの値は shots に入ります。バジェットを指定すると budgetMs、budgetFor、withinBudget が加わります。</translation>
    </message>
    <message>
        <source>Gives the scene&apos;s counts and memory and, once measured, all that the latest fx_benchmark replied.</source>
        <translation>シーンの要素数とメモリ量を返します。計測済みであれば、直近の fx_benchmark の応答もすべて返します。</translation>
    </message>
    <message>
        <source>There is no visible hair to fit to the budget.</source>
        <translation>バジェットに合わせる対象となる表示中のヘアがありません。</translation>
    </message>
    <message>
        <source>Fit to budget</source>
        <translation>バジェットに合わせる</translation>
    </message>
    <message>
        <source>Changes only this entity&apos;s grooms. The whole scene is measured.</source>
        <translation>このエンティティのグルームだけを変更します。計測はシーン全体で行います。</translation>
    </message>
    <message>
        <source>Changes only the grooms of this name.</source>
        <translation>この名前のグルームだけを変更します。</translation>
    </message>
    <message>
        <source>What it must leave as it is.</source>
        <translation>変更せずに残す項目です。</translation>
    </message>
    <message>
        <source>What to meet.</source>
        <translation>満たすべき目標値です。</translation>
    </message>
    <message>
        <source>Measures its way to the strands, segments and level of detail that meet a budget and change the picture least, and sets them as one undo step. Fewer strands gain density and keep their guides. If nothing meets the budget, it fails.</source>
        <translation>バジェットを満たしつつ見た目の変化が最も小さいストランド数、セグメント数、LOD を計測しながら探し、1 回で元に戻せる操作として設定します。ストランドを減らすときは density を上げ、ガイドは維持します。バジェットを満たす設定がなければ失敗します。</translation>
    </message>
    <message>
        <source>How many to measure, after a warm-up.</source>
        <translation>ウォームアップ後に計測するフレーム数です。</translation>
    </message>
    <message>
        <source>Where to measure from. view is the camera as given. close, medium and far look from its side, and the hair spans 200%, 60% and 10% of the picture&apos;s height. Left out: view.</source>
        <translation>計測する視点です。view は指定どおりのカメラです。close、medium、far は同じ方向から見て、ヘアがそれぞれ画像の高さの 200%、60%、10% を占めます。省略時: view。</translation>
    </message>
    <message>
        <source>What the budget holds in every shot: hairMs, or the median of frameMs.</source>
        <translation>各ショットでバジェットの対象とする値です。hairMs か、frameMs の中央値のどちらかです。</translation>
    </message>
    <message>
        <source>There is no slider &quot;%1&quot;. %2</source>
        <translation>スライダー「%1」はありません。%2</translation>
    </message>
    <message>
        <source>Drags each of a groom&apos;s sliders, and times every step from the edit to the finished frame. wallMs has each field&apos;s median, its max and the part of the median that went on growing. They are wall times, not the GPU&apos;s. The project is not changed.</source>
        <translation>グルームの各スライダーをドラッグし、編集からフレーム完成までの時間をステップごとに計測します。wallMs には、フィールドごとの中央値、最大値、中央値のうち生成にかかった時間が入ります。GPU 時間ではなく実時間です。プロジェクトは変更されません。</translation>
    </message>
    <message>
        <source>A modifier&apos;s name, to drag its sliders instead of the groom&apos;s own.</source>
        <translation>モディファイアの名前です。グルーム自体のスライダーの代わりに、そのスライダーをドラッグします。</translation>
    </message>
    <message>
        <source>Which sliders. Left out: those of size, flow, curl and clump, or all of the modifier&apos;s.</source>
        <translation>対象のスライダーです。省略時: サイズ、毛流れ、カール、クランプのスライダー、またはモディファイアのすべてのスライダー。</translation>
    </message>
    <message>
        <source>The number of steps in each drag.</source>
        <translation>ドラッグ 1 回あたりのステップ数です。</translation>
    </message>
    <message>
        <source>Shows the hair cards that groom_export would write: on a copy of the meshes toward +X, or instead of the strands. They move with the hair.</source>
        <translation>groom_export が書き出すヘアカードを、+X 側に複製したメッシュ上、またはストランドの代わりに表示します。カードは髪と一緒に動きます。</translation>
    </message>
    <message>
        <source>Their budget, for each entity.</source>
        <translation>エンティティごとのカードのバジェットです。</translation>
    </message>
    <message>
        <source>Their level of detail; 0 is the finest.</source>
        <translation>カードの LOD です。0 が最も詳細です。</translation>
    </message>
    <message>
        <source>Draws the edges of their triangles.</source>
        <translation>カードの三角形の辺を描画します。</translation>
    </message>
    <message>
        <source>Cannot open %1: there is no such file.</source>
        <translation>%1 を開けません: ファイルが存在しません。</translation>
    </message>
    <message>
        <source>coif: %1
See coif --help.</source>
        <translation>coif: %1
coif --help を参照してください。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが不足しています。</translation>
    </message>
    <message>
        <source>coif: warning: %1</source>
        <translation>coif: 警告: %1</translation>
    </message>
    <message>
        <source>Left out the file&apos;s colours.</source>
        <translation>ファイルの色は省略しました。</translation>
    </message>
    <message numerus="yes">
        <source>Left out the file&apos;s %n guide(s).</source>
        <translation>
            <numerusform>ファイル内のガイド %n 本を除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no groom.</source>
        <translation>プロジェクトにグルームがありません。</translation>
    </message>
    <message>
        <source>Choose an entity with --entity: %1.</source>
        <translation>--entity でエンティティを選んでください: %1。</translation>
    </message>
    <message>
        <source>a file name that ends in .png or .exr</source>
        <translation>.png または .exr で終わるファイル名</translation>
    </message>
    <message>
        <source>A .png file, or an .exr of the scene&apos;s radiance with premultiplied alpha. Left out: the first free one of capture-001.png, capture-002.png...</source>
        <translation>.png ファイル、またはシーンの放射輝度を乗算済みアルファ付きで保存する .exr です。省略時: capture-001.png、capture-002.png… のうち最初の未使用の名前。</translation>
    </message>
    <message>
        <source>1 is a frame as the viewport draws it in motion. More render it progressively, and draw every strand.</source>
        <translation>1 は、動いているときのビューポートと同じ描画です。増やすとリファインされ、すべてのストランドが描画されます。</translation>
    </message>
    <message>
        <source>transparent hides the sky and the backdrop. The sky still lights the scene.</source>
        <translation>transparent は空とバックドロップを隠します。空はそのままシーンを照らします。</translation>
    </message>
    <message>
        <source>Also writes these beside the picture: a.exr gets a.albedo.exr, and so on.</source>
        <translation>これらのパスも画像と同じ場所に書き出します。a.exr なら a.albedo.exr のような名前になります。</translation>
    </message>
    <message>
        <source>Shows how the groom is made, in place of its look. In lod, strands are green, clusters amber and cards magenta.</source>
        <translation>通常の見た目の代わりに、グルームの構造を表示します。lod では、ストランドが緑、クラスターが琥珀色、カードがマゼンタになります。</translation>
    </message>
    <message>
        <source>Renders the scene, in its present pose, to a picture.</source>
        <translation>シーンを現在のポーズで画像にレンダリングします。</translation>
    </message>
    <message>
        <source>Advances the simulation and the timeline, and replies with both clocks. The hair&apos;s motion lasts for the rest of the script; it is not saved in the project.</source>
        <translation>シミュレーションとタイムラインを進め、両方の時間を返します。ヘアのモーションはスクリプトの終了まで保持され、プロジェクトには保存されません。</translation>
    </message>
    <message>
        <source>How far to advance.</source>
        <translation>進める時間です。</translation>
    </message>
    <message>
        <source>Frames to a simulated second.</source>
        <translation>シミュレーション 1 秒あたりのフレーム数です。</translation>
    </message>
    <message>
        <source>Puts the strands back at rest.</source>
        <translation>ストランドをレスト状態に戻します。</translation>
    </message>
    <message>
        <source>The viewport cannot draw, so the hair starts from rest.</source>
        <translation>ビューポートを描画できないため、ヘアはレストポーズから始まります。</translation>
    </message>
    <message>
        <source>There is no option %1. %2</source>
        <translation>オプション %1 はありません。%2</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 には値が必要です。</translation>
    </message>
    <message>
        <source>An argument is missing. Usage: %1</source>
        <translation>引数が足りません。使い方: %1</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;. Usage: %2</source>
        <translation>予期しない引数「%1」があります。使い方: %2</translation>
    </message>
    <message>
        <source>--%1 does not apply here. Usage: %2</source>
        <translation>--%1 はここでは使えません。使い方: %2</translation>
    </message>
    <message>
        <source>--backend cannot be &quot;%1&quot;. %2</source>
        <translation>--backend に「%1」は指定できません。%2</translation>
    </message>
    <message>
        <source>--scale must be a number above 0, such as 0.01, not &quot;%1&quot;.</source>
        <translation>--scale には「%1」ではなく、0.01 のような 0 より大きい数値を指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a file nor something that coif does. %2</source>
        <translation>「%1」はファイルでも coif の機能名でもありません。%2</translation>
    </message>
    <message>
        <source>Coif grows, simulates, shades and exports hair and fur.

Usage:
  coif [FILE]              Opens the editor on a project, a mesh or a strand file.
  coif call NAME [&apos;JSON&apos;]  Runs one command.
  coif run SCRIPT          Runs a script of commands; - is standard input.
  coif convert IN OUT      Exports a strand file, or a project&apos;s hair.
  coif commands [NAME]     Lists the commands, or describes one.

Options:
  --project P     call, run: a .coif file, or a folder that holds scene.coif. It
                  starts empty if missing, and is saved if changed.
  --backend API   vulkan, metal or d3d12. The default is the platform&apos;s.
  --device NAME   Part of a GPU&apos;s name. The default is the best one.
  --scale S       convert: multiplies points and widths; 0.01 for centimetres.
  --z-up          convert: the input has Z up.
  --strands N     convert: keeps an even subset of at most N strands.
  --for TARGET    convert: unreal, unity, blender or tressfx.
  --as FORM       convert: strands, ribbons, cards or rig.
  --dry-run       convert: gives the counts and the size, and writes nothing.
                  Every argument that coif commands groom_export lists is an
                  option too: --units cm, --up-axis z, --attributes uvs,ids.
  --markdown      commands: prints the whole reference as Markdown.
  --help, --version

Each command prints one line of JSON. The exit code is 0, 1 for a failure, or 2 for
bad usage. Only the editor needs a display.
</source>
        <translation>Coif は、ヘアとファーの生成、シミュレーション、シェーディング、
エクスポートを行います。

使い方:
  coif [FILE]              プロジェクト、メッシュ、ストランドファイルを
                           エディターで開きます。
  coif call NAME [&apos;JSON&apos;]  コマンドを 1 つ実行します。
  coif run SCRIPT          スクリプトを実行します。- は標準入力です。
  coif convert IN OUT      ストランドファイルやプロジェクトのヘアを
                           エクスポートします。
  coif commands [NAME]     コマンドの一覧、または個別の説明を表示します。

オプション:
  --project P     call, run: .coif ファイル、または scene.coif のあるフォルダー。
                  存在しなければ空の状態で始まり、変更があれば保存されます。
  --backend API   vulkan、metal、d3d12 のいずれか。既定はプラットフォーム標準。
  --device NAME   GPU 名の一部。既定は最適な GPU。
  --scale S       convert: ポイントと太さの倍率。センチメートルなら 0.01。
  --z-up          convert: 入力を Z アップとして扱います。
  --strands N     convert: 最大 N 本になるよう均等に間引きます。
  --for TARGET    convert: unreal、unity、blender、tressfx のいずれか。
  --as FORM       convert: strands、ribbons、cards、rig のいずれか。
  --dry-run       convert: 要素数とサイズだけを返し、何も書き出しません。
                  coif commands groom_export に載っている引数は、すべて
                  オプションとしても使えます:
                  --units cm, --up-axis z, --attributes uvs,ids
  --markdown      commands: リファレンス全体を Markdown で出力します。
  --help, --version

各コマンドは JSON を 1 行出力します。終了コードは、成功が 0、失敗が 1、
使い方の誤りが 2 です。ディスプレイが必要なのはエディターだけです。
</translation>
    </message>
    <message>
        <source>whole number, %1 to %2</source>
        <translation>整数、%1～%2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>[x, y, z], not zero</source>
        <translation>[x, y, z]、ゼロ以外</translation>
    </message>
    <message>
        <source>number or [x, y, z]</source>
        <translation>数値または [x, y, z]</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>true, or a list of %1</source>
        <translation>true、または %1 のリスト</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>list of names</source>
        <translation>名前のリスト</translation>
    </message>
    <message>
        <source>path</source>
        <translation>ファイルパス</translation>
    </message>
    <message>
        <source>list of [x, y, z]</source>
        <translation>[x, y, z] のリスト</translation>
    </message>
    <message>
        <source>list of ids</source>
        <translation>ID のリスト</translation>
    </message>
    <message>
        <source>list of numbers</source>
        <translation>数値のリスト</translation>
    </message>
    <message>
        <source>object of numbers</source>
        <translation>数値のオブジェクト</translation>
    </message>
    <message>
        <source>list of [place, value]</source>
        <translation>[位置, 値] のリスト</translation>
    </message>
    <message>
        <source>list of [place, colour]</source>
        <translation>[位置, 色] のリスト</translation>
    </message>
    <message>
        <source>list of objects</source>
        <translation>オブジェクトのリスト</translation>
    </message>
    <message>
        <source>object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>object of groom fields</source>
        <translation>グルームフィールドのオブジェクト</translation>
    </message>
    <message>
        <source>object of modifier fields</source>
        <translation>モディファイアのフィールドのオブジェクト</translation>
    </message>
    <message>
        <source>what the field accepts</source>
        <translation>フィールドに指定できる値</translation>
    </message>
    <message>
        <source>%1, required</source>
        <translation>%1、必須</translation>
    </message>
    <message>
        <source>| Name | Accepts | Default | Meaning |</source>
        <translation>| 名前 | 指定できる値 | 既定値 | 意味 |</translation>
    </message>
    <message>
        <source>Modifier fields</source>
        <translation>モディファイアのフィールド</translation>
    </message>
    <message>
        <source>Every type has these:</source>
        <translation>どの種類にも次があります:</translation>
    </message>
    <message>
        <source>&quot;coif commands NAME&quot; gives a command&apos;s arguments.</source>
        <translation>「coif commands NAME」でコマンドの引数を確認できます。</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>引数:</translation>
    </message>
    <message>
        <source>Replies:</source>
        <translation>応答:</translation>
    </message>
    <message>
        <source>Groom fields, %1:</source>
        <translation>グルームフィールド（%1）:</translation>
    </message>
    <message>
        <source># Commands and fields

This page is the output of `coif commands --markdown`. [Scripting](scripting.md) explains how to run commands, and how colours, paths and lists are written.

## Commands
</source>
        <translation># コマンドとフィールド

このページは `coif commands --markdown` の出力です。コマンドの実行方法と、色、ファイルパス、リストの書き方は、[スクリプト](scripting.md)で説明しています。

## コマンド
</translation>
    </message>
    <message>
        <source>Groom fields</source>
        <translation>グルームフィールド</translation>
    </message>
    <message>
        <source>Environment fields</source>
        <translation>環境フィールド</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no motion to keep: it is not simulated, or nothing has moved it yet.</source>
        <translation>「%1」には保持できるモーションがありません。シミュレーションが無効か、まだ動いていません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was deleted while it settled.</source>
        <translation>「%1」はなじませている間に削除されました。</translation>
    </message>
    <message>
        <source>The mesh of &quot;%1&quot; changed while it settled. Settle it again.</source>
        <translation>なじませている間に「%1」のメッシュが変更されました。もう一度なじませてください。</translation>
    </message>
    <message>
        <source>No guide moved, so no layer was made.</source>
        <translation>ガイドが動かなかったため、レイヤーは作成されませんでした。</translation>
    </message>
    <message>
        <source>Keep Pose</source>
        <translation>ポーズを保持</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>なじませ</translation>
    </message>
    <message>
        <source>Bakes simulated hair into a new sculpt layer on top, which is then what rests. Frozen guides keep their shape.</source>
        <translation>シミュレーションしたヘアを最上位の新しいスカルプトレイヤーにベイクし、それをレスト形状にします。フリーズしたガイドは形を保ちます。</translation>
    </message>
    <message>
        <source>drape lets the style take its own weight, in still air and the rest pose, as far as the Motion fields allow. current keeps the hair as it is now, blown or tugged.</source>
        <translation>drape は、無風かつレストポーズで、モーションのフィールドが許す範囲でヘアを自重で垂らします。current は、風になびいたり引っ張られたりした現在の形をそのまま保持します。</translation>
    </message>
    <message>
        <source>How long a drape falls.</source>
        <translation>drape で垂らす時間です。</translation>
    </message>
    <message>
        <source>The new layer&apos;s name. Left out: Settle, Settle 2...</source>
        <translation>新しいレイヤーの名前です。省略時: Settle、Settle 2…</translation>
    </message>
    <message>
        <source>There is no saved camera called “%1”. %2</source>
        <translation>「%1」という保存済みカメラはありません。%2</translation>
    </message>
    <message>
        <source>The name of a saved camera, which gives the eye, the target and the fov that are left out.</source>
        <translation>保存済みカメラの名前です。省略した eye、target、fov には、このカメラの値が使われます。</translation>
    </message>
    <message>
        <source>Where the camera is. Left out, it frames the scene.</source>
        <translation>カメラの位置です。省略すると、シーン全体が収まる位置になります。</translation>
    </message>
    <message>
        <source>What it looks at. Left out, the centre of the scene.</source>
        <translation>カメラの注視点です。省略時: シーンの中心。</translation>
    </message>
    <message>
        <source>The vertical field of view. Left out, %1.</source>
        <translation>垂直方向の視野角です。省略時: %1。</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>ピクセル単位です。</translation>
    </message>
    <message>
        <source>How strands are drawn. compute is the fast path, ribbons the reference; auto is compute wherever it runs.</source>
        <translation>ストランドの描画方法です。compute は高速な方式、ribbons は基準となる方式です。auto は、動作する環境では compute になります。</translation>
    </message>
    <message>
        <source>The eye and the target are the same point, so the camera looks nowhere.</source>
        <translation>eye と target が同じ位置のため、カメラの向きが決まりません。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>振り向き</translation>
    </message>
    <message>
        <source>Nod</source>
        <translation>うなずき</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>首振り</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>歩行</translation>
    </message>
    <message>
        <source>There is no clip &quot;%1&quot;. %2</source>
        <translation>クリップ「%1」はありません。%2</translation>
    </message>
    <message>
        <source>A test move needs an entity with a mesh.</source>
        <translation>テストモーションには、メッシュを持つエンティティが必要です。</translation>
    </message>
    <message>
        <source>Choose a clip</source>
        <translation>クリップを選択</translation>
    </message>
    <message>
        <source>Change the timeline</source>
        <translation>タイムラインを変更</translation>
    </message>
    <message>
        <source>%1 belongs to an entity: name it with &quot;entity&quot;.</source>
        <translation>%1 はエンティティのフィールドです。「entity」で対象を指定してください。</translation>
    </message>
    <message>
        <source>%1 belongs to the environment: leave &quot;entity&quot; out.</source>
        <translation>%1 は環境のフィールドです。「entity」は省略してください。</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>%1 にキーを設定</translation>
    </message>
    <message>
        <source>%1 has no key at that time.</source>
        <translation>%1 には、その時間にキーがありません。</translation>
    </message>
    <message>
        <source>%1 has no keys.</source>
        <translation>%1 にはキーがありません。</translation>
    </message>
    <message>
        <source>Delete keys of %1</source>
        <translation>%1 のキーを削除</translation>
    </message>
    <message>
        <source>Whose transform or groom it is. Left out: the environment.</source>
        <translation>対象のトランスフォームやグルームを持つエンティティです。省略時: 環境。</translation>
    </message>
    <message>
        <source>position, rotation or scale; a groom field that regrows nothing, such as those of colour, fibre and motion; or a field of the environment, such as windSpeed.</source>
        <translation>position、rotation、scale のほか、再生成を伴わないグルームフィールド（色、繊維、モーションなど）や、windSpeed などの環境フィールドを指定できます。</translation>
    </message>
    <message>
        <source>Chooses what a mesh plays, and moves the timeline. Captures and exports of the current pose show that moment, and sim_step plays on from it.</source>
        <translation>メッシュが再生する内容を選び、タイムラインを移動します。キャプチャや現在のポーズのエクスポートにはその時点が使われ、sim_step はそこから再生を続けます。</translation>
    </message>
    <message>
        <source>A clip of the mesh&apos;s file, or a test move: %1. null for none.</source>
        <translation>メッシュのファイル内のクリップ、またはテストモーションです: %1。null でなしになります。</translation>
    </message>
    <message>
        <source>The one that plays it. Left out: each whose file has that clip, or for a test move, each mesh with hair.</source>
        <translation>再生するエンティティです。省略時: そのクリップをファイルに含むすべてのエンティティ。テストモーションでは、ヘアのあるすべてのメッシュ。</translation>
    </message>
    <message>
        <source>In seconds. Moving it is no step of undo.</source>
        <translation>秒単位です。時間の移動は「元に戻す」の対象になりません。</translation>
    </message>
    <message>
        <source>Whether it starts over at its end. It does unless you say.</source>
        <translation>終端で先頭に戻るかどうかです。指定しなければループします。</translation>
    </message>
    <message>
        <source>In seconds. null: to the end of the longest clip, or to the last key.</source>
        <translation>秒単位です。null では、最も長いクリップの終端、または最後のキーまでになります。</translation>
    </message>
    <message>
        <source>Gives a field a value at a time. From then on its keys decide what is shown; its own value stays the rest state, in which hair grows. The reply has the field&apos;s keyCount, and up to %1 of its keys from around that time.</source>
        <translation>指定した時間でのフィールドの値を設定します。以降、表示はキーで決まります。フィールド自体の値はレスト状態として残り、ヘアはその状態で生成されます。応答には、フィールドの keyCount と、その時間の前後のキーが最大 %1 個含まれます。</translation>
    </message>
    <message>
        <source>Removes one key of a field, or all. It replies as key_set does.</source>
        <translation>フィールドのキーを 1 つ、またはすべて削除します。応答は key_set と同じです。</translation>
    </message>
    <message>
        <source>In seconds. Left out: where the timeline stands.</source>
        <translation>秒単位です。省略時: タイムラインの現在位置。</translation>
    </message>
    <message>
        <source>Left out: the value that the field has at that time.</source>
        <translation>省略時: その時間でのフィールドの値。</translation>
    </message>
    <message>
        <source>In seconds. Left out: all its keys.</source>
        <translation>秒単位です。省略時: すべてのキー。</translation>
    </message>
    <message>
        <source>%1 cannot be keyed: changing it grows the hair anew or loads a file.</source>
        <translation>%1 にはキーを設定できません: 変更すると、ヘアの再生成やファイルの読み込みが発生します。</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot; to key here. %2</source>
        <translation>ここでキーを設定できるフィールドに「%1」はありません。%2</translation>
    </message>
    <message>
        <source>An entity has a clip or a test move, not both.</source>
        <translation>エンティティに指定できるのは、クリップかテストモーションのどちらか一方です。</translation>
    </message>
    <message>
        <source>It has more than %L1 bones.</source>
        <translation>ボーンが %L1 本を超えています。</translation>
    </message>
    <message>
        <source>One of its joints is not finite.</source>
        <translation>有限値でないジョイントがあります。</translation>
    </message>
    <message>
        <source>The skeleton was left out. %1</source>
        <translation>スケルトンを除外しました。%1</translation>
    </message>
    <message>
        <source>FFmpeg failed: %1</source>
        <translation>FFmpeg でエラーが発生しました: %1</translation>
    </message>
    <message>
        <source>a video needs FFmpeg on the PATH. Install it, or record to a .png sequence</source>
        <translation>動画には PATH 上の FFmpeg が必要です。インストールするか、.png の連番で録画してください</translation>
    </message>
    <message>
        <source>only .mov, .webm and sequences of pictures keep a transparent background</source>
        <translation>透明な背景を保持できるのは、.mov、.webm、連番画像だけです</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 を書き出せません: %2</translation>
    </message>
    <message>
        <source>a folder, or a file name that ends in .png, .exr, .%1</source>
        <translation>フォルダー、または .png、.exr、.%1 で終わるファイル名</translation>
    </message>
    <message>
        <source>Passes are written beside pictures, so record to .png or .exr to get them.</source>
        <translation>パスは画像と同じ場所に書き出されるため、必要な場合は .png または .exr で録画してください。</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>録画中</translation>
    </message>
    <message>
        <source>%1 and those after it are left from a longer recording.</source>
        <translation>%1 以降のファイルは、以前のより長い録画の残りです。</translation>
    </message>
    <message>
        <source>A .png or .exr name, which each frame gets with its number (shot_0001.png, or in place of ####); a folder for such frames; or with FFmpeg installed, a video: .%1.</source>
        <translation>.png または .exr の名前を指定すると、各フレームに番号が付きます（shot_0001.png、または #### の位置）。連番画像用のフォルダーや、FFmpeg がインストールされていれば動画も指定できます: .%1。</translation>
    </message>
    <message>
        <source>How long. Left out: the timeline&apos;s length, or 4 if nothing is animated.</source>
        <translation>録画する長さです。省略時: タイムラインの長さ。アニメーションがなければ 4。</translation>
    </message>
    <message>
        <source>Frames to a second.</source>
        <translation>1 秒あたりのフレーム数です。</translation>
    </message>
    <message>
        <source>Also takes the camera once around its target.</source>
        <translation>あわせて、カメラを注視点のまわりに 1 周させます。</translation>
    </message>
    <message>
        <source>Plays the timeline and the simulation from the present moment, and renders every frame. The scene stays at that moment. The reply&apos;s path is the first file.</source>
        <translation>タイムラインとシミュレーションを現在の時点から再生し、すべてのフレームをレンダリングします。シーンの時間は進みません。応答の path は最初のファイルです。</translation>
    </message>
    <message>
        <source>The earlier commands were too many to keep.</source>
        <translation>これより前のコマンドは、多すぎるため保持されていません。</translation>
    </message>
    <message>
        <source>Binary glTF</source>
        <translation>glTF（バイナリ）</translation>
    </message>
    <message>
        <source>Text glTF</source>
        <translation>glTF（テキスト）</translation>
    </message>
    <message>
        <source>Wavefront mesh</source>
        <translation>Wavefront メッシュ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cards</source>
        <translation>
            <numerusform>カード %Ln 枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln strands</source>
        <translation>
            <numerusform>ストランド %Ln 本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln guides</source>
        <translation>
            <numerusform>ガイド %Ln 本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln points</source>
        <translation>
            <numerusform>ポイント %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangles</source>
        <translation>
            <numerusform>三角形 %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln groups</source>
        <translation>
            <numerusform>グループ %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln joints</source>
        <translation>
            <numerusform>ジョイント %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln frames</source>
        <translation>
            <numerusform>%Ln フレーム</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>約 %1</translation>
    </message>
    <message>
        <source>%1 in %L2 files</source>
        <translation>%1（%L2 ファイル）</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>ポートレート</translation>
    </message>
    <message>
        <source>Long hair and brows in studio light</source>
        <translation>スタジオ照明のロングヘアと眉</translation>
    </message>
    <message>
        <source>Bearded Head</source>
        <translation>ひげのある頭部</translation>
    </message>
    <message>
        <source>Scalp, brows and beard as three grooms</source>
        <translation>頭髪、眉、ひげの 3 つのグルーム</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>オオカミ</translation>
    </message>
    <message>
        <source>An undercoat, guard hairs and whiskers</source>
        <translation>アンダーコート、ガードヘア、ひげ</translation>
    </message>
    <message>
        <source>Making the scene</source>
        <translation>シーンを作成中</translation>
    </message>
    <message>
        <source>Line %1, %2: </source>
        <translation>%1 行目、%2: </translation>
    </message>
    <message>
        <source>a .usdz file holds at most 4 GB. Write a .usdc file instead.</source>
        <translation>.usdz ファイルの上限は 4 GB です。代わりに .usdc ファイルに書き出してください。</translation>
    </message>
    <message numerus="yes">
        <source>Turned round %n strand(s) that the file has tip first.</source>
        <translation>
            <numerusform>ファイル内で毛先から始まっていたストランド %n 本の向きを反転しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 cm</source>
        <translation>%L1 cm</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>The roots of the file&apos;s strands are %1 off the mesh. Check importScale and importZUp.</source>
        <translation>ファイルのストランドの根元がメッシュから %1 離れています。importScale と importZUp を確認してください。</translation>
    </message>
    <message>
        <source>The roots of the file&apos;s strands are %1 off the mesh, and no usual unit or up axis puts them on it. They may have been made for another mesh.</source>
        <translation>ファイルのストランドの根元がメッシュから %1 離れており、一般的な単位や上方向軸のどれでもメッシュに乗りません。別のメッシュ用に作られた可能性があります。</translation>
    </message>
    <message>
        <source>Cannot encode a picture: %1.</source>
        <translation>画像をエンコードできません: %1。</translation>
    </message>
    <message>
        <source>TressFX takes bone names of at most %1 bytes, and “%2” is longer.</source>
        <translation>TressFX のボーン名は最大 %1 バイトですが、「%2」はそれを超えています。</translation>
    </message>
    <message>
        <source>“%1” rests in the pose that its file was saved in. Its hair was moved to the bind pose, which engines bind to.</source>
        <translation>「%1」のレストポーズはファイルを保存したときのポーズです。ヘアは、エンジンがバインドに使うバインドポーズへ移動しました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no modifier &quot;%2&quot;. %3</source>
        <translation>「%1」にモディファイア「%2」はありません。%3</translation>
    </message>
    <message>
        <source>The dye is a map of colours, so it cannot be a mask.</source>
        <translation>染色は色のマップなので、マスクにはできません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no map &quot;%2&quot;. %3</source>
        <translation>「%1」にマップ「%2」はありません。%3</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 を複製</translation>
    </message>
    <message>
        <source>The modifier&apos;s name.</source>
        <translation>モディファイアの名前です。</translation>
    </message>
    <message>
        <source>Its place in the stack; 0 is the top, which is applied first.</source>
        <translation>スタック内の位置です。0 が一番上で、最初に適用されます。</translation>
    </message>
    <message>
        <source>A modifier that is off keeps its fields and changes nothing.</source>
        <translation>オフのモディファイアはフィールドを保ち、何も変えません。</translation>
    </message>
    <message>
        <source>Fields of its type to set. null puts one back to its default.</source>
        <translation>設定するその種類のフィールドです。null で既定値に戻します。</translation>
    </message>
    <message>
        <source>Adds a modifier to a groom&apos;s stack, at the bottom unless index says otherwise. It gets a seed that no other has.</source>
        <translation>グルームのスタックにモディファイアを追加します。index がなければ一番下です。他と重ならないシードが付きます。</translation>
    </message>
    <message>
        <source>What it does.</source>
        <translation>その働きです。</translation>
    </message>
    <message>
        <source>Unique in the groom. Left out: Noise, Noise 2...</source>
        <translation>グルーム内で一意です。省略時: Noise、Noise 2...</translation>
    </message>
    <message>
        <source>Changes a modifier&apos;s fields, name or place, or switches it on or off.</source>
        <translation>モディファイアのフィールド、名前、位置を変更するか、オンとオフを切り替えます。</translation>
    </message>
    <message>
        <source>While any modifier is solo, only those that are take effect.</source>
        <translation>ソロのモディファイアがある間は、ソロのものだけが作用します。</translation>
    </message>
    <message>
        <source>Copies a modifier to just below itself, with another seed.</source>
        <translation>モディファイアを、別のシードですぐ下にコピーします。</translation>
    </message>
    <message>
        <source>The copy&apos;s name.</source>
        <translation>コピーの名前です。</translation>
    </message>
    <message>
        <source>Removes a modifier. Those that varied by its clumps take the level above it.</source>
        <translation>モディファイアを削除します。そのクランプ単位で変化していたものは、上の階層を使います。</translation>
    </message>
    <message>
        <source>The mask of &quot;%1&quot; is &quot;%2&quot;, and the groom has no such map on a mesh, so the modifier acts everywhere.</source>
        <translation>「%1」のマスクは「%2」ですが、グルームのメッシュ上にそのマップがないため、モディファイアは全体に作用します。</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>染色</translation>
    </message>
    <message>
        <source>A groom holds at most %1 modifiers.</source>
        <translation>1 つのグルームに追加できるモディファイアは %1 個までです。</translation>
    </message>
    <message>
        <source>The groom already has a modifier named &quot;%1&quot;.</source>
        <translation>グルームには「%1」という名前のモディファイアがすでにあります。</translation>
    </message>
    <message>
        <source>A clump modifier cannot be named &quot;strand&quot;, which per already uses.</source>
        <translation>&quot;strand&quot; は per が使っているため、クランプモディファイアの名前にはできません。</translation>
    </message>
    <message>
        <source>per of &quot;%1&quot; names &quot;%2&quot;, which is no level of clumps. %3</source>
        <translation>「%1」の per が指す「%2」はクランプの階層ではありません。%3</translation>
    </message>
    <message>
        <source>The clump modifiers of a groom may have at most %L1 clumps in all.</source>
        <translation>グルームのクランプモディファイアのクランプは、合計で最大 %L1 個です。</translation>
    </message>
    <message>
        <source>There is not enough memory for the texture&apos;s UDIM tiles.</source>
        <translation>テクスチャの UDIM タイルに必要なメモリが足りません。</translation>
    </message>
    <message>
        <source>%L1 of the mesh&apos;s triangles lie outside the UDIM tiles, so no tile holds their values.</source>
        <translation>メッシュの三角形のうち %L1 個が UDIM タイルの外にあるため、その値はどのタイルにも保持されません。</translation>
    </message>
    <message>
        <source>The mesh has no UVs, or they lie outside the UDIM tiles, which run from 0 to 10 in u and upward from 0 in v.</source>
        <translation>メッシュに UV がないか、UV が UDIM タイルの範囲 (u は 0 から 10、v は 0 以上) の外にあります。</translation>
    </message>
    <message>
        <source>The tiles %1 were read in place of %2, since they are newer. To read that picture, rename it.</source>
        <translation>タイル %1 の方が新しいため、%2 の代わりに読み込みました。この画像を読み込むには、名前を変更してください。</translation>
    </message>
    <message>
        <source>Cannot read %1: there is no picture for any of the mesh&apos;s tiles, which are %2.</source>
        <translation>%1 を読み込めません: メッシュのどのタイル (%2) にも画像がありません。</translation>
    </message>
    <message>
        <source>%1 has no picture for these tiles, so the map is 0 on them: %2.</source>
        <translation>%1 には次のタイルの画像がないため、そこではマップが 0 になります: %2。</translation>
    </message>
    <message>
        <source>These tiles already exist: %1.</source>
        <translation>次のタイルは既に存在します: %1。</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>モディファイア</translation>
    </message>
    <message>
        <source>the name of a map of grown hair that map_create added</source>
        <translation>生成したヘアに map_create で追加したマップの名前</translation>
    </message>
    <message>
        <source>two or more different points, of about the size of the groom</source>
        <translation>グルームと同程度の大きさに収まる、2 つ以上の異なる点</translation>
    </message>
    <message>
        <source>A guide can be added only to a groom that has hair, and fewer than %L1 guides.</source>
        <translation>ガイドを追加できるのは、髪があり、ガイドが %L1 本未満のグルームだけです。</translation>
    </message>
    <message>
        <source>the id of a guide that is not locked</source>
        <translation>ロックされていないガイドの ID</translation>
    </message>
    <message>
        <source>A guide&apos;s root does not move, so it was taken for the first point.</source>
        <translation>ガイドの毛根は動かないため、毛根を最初の点として使いました。</translation>
    </message>
    <message>
        <source>Set guides</source>
        <translation>ガイドを設定</translation>
    </message>
    <message>
        <source>Draw a guide</source>
        <translation>ガイドを描く</translation>
    </message>
    <message>
        <source>Draw a clump</source>
        <translation>クランプを描く</translation>
    </message>
    <message>
        <source>A groom must keep at least one guide.</source>
        <translation>グルームには少なくとも 1 本のガイドが必要です。</translation>
    </message>
    <message>
        <source>Locked guides were not deleted.</source>
        <translation>ロックされたガイドは削除されませんでした。</translation>
    </message>
    <message>
        <source>Lock guides</source>
        <translation>ガイドをロック</translation>
    </message>
    <message>
        <source>Unlock guides</source>
        <translation>ガイドのロックを解除</translation>
    </message>
    <message>
        <source>No hair crosses the line, so nothing was cut.</source>
        <translation>線と交わる髪がないため、何もカットされませんでした。</translation>
    </message>
    <message>
        <source>Cut along a line</source>
        <translation>線に沿ってカット</translation>
    </message>
    <message>
        <source>From guide_list.</source>
        <translation>guide_list で得られます。</translation>
    </message>
    <message>
        <source>From the root to the tip, in world space. The curve is smooth between them.</source>
        <translation>毛根から毛先までです（ワールド空間）。点の間は滑らかな曲線になります。</translation>
    </message>
    <message>
        <source>Lists a groom&apos;s guides at rest as {id, points, locked}, in world space. A guide keeps its id for as long as it keeps its root.</source>
        <translation>グルームの静止状態のガイドを {id, points, locked} としてワールド空間で一覧します。ガイドの ID は、毛根が変わらない限り同じです。</translation>
    </message>
    <message>
        <source>Only the guides that are rooted where this map is above a half.</source>
        <translation>このマップが 0.5 を超える場所に毛根があるガイドだけです。</translation>
    </message>
    <message>
        <source>Gives guides new shapes and lengths, or adds them. No other guide moves, and none goes into the skin.</source>
        <translation>ガイドに新しい形と長さを与えるか、ガイドを追加します。ほかのガイドは動かず、皮膚にめり込むこともありません。</translation>
    </message>
    <message>
        <source>The guides to change or to add.</source>
        <translation>変更または追加するガイドです。</translation>
    </message>
    <message>
        <source>Left out, a guide is added on the skin that is nearest to the first point.</source>
        <translation>省略すると、最初の点に最も近い皮膚にガイドを追加します。</translation>
    </message>
    <message>
        <source>Draws a clump: the hair that is rooted near the first point leaves the rest, and any tie, and follows the points.</source>
        <translation>クランプを描きます。最初の点の近くから生える髪が、ほかの髪や結びから離れて点をたどります。</translation>
    </message>
    <message>
        <source>The radius of the patch of skin whose hair it takes.</source>
        <translation>髪を取る皮膚の範囲の半径です。</translation>
    </message>
    <message>
        <source>Removes guides. Their strands follow the guides that are left.</source>
        <translation>ガイドを削除します。そのストランドは残ったガイドに従います。</translation>
    </message>
    <message>
        <source>Keeps guides from every brush and edit, as the freeze brush does.</source>
        <translation>freeze ブラシと同様に、ガイドをすべてのブラシと編集から保護します。</translation>
    </message>
    <message>
        <source>false unlocks them.</source>
        <translation>false でロックを解除します。</translation>
    </message>
    <message>
        <source>Cuts each strand where it first crosses a line, as an eye sees it.</source>
        <translation>視点から見て最初に線と交わる位置で、各ストランドをカットします。</translation>
    </message>
    <message>
        <source>The line, in world space and at any depth.</source>
        <translation>線です。ワールド空間で、奥行きは任意です。</translation>
    </message>
    <message>
        <source>Strands end at random up to this far short of the line. 0 is a blunt cut.</source>
        <translation>ストランドは線の手前、最大この距離でランダムに終わります。0 で切りそろえます。</translation>
    </message>
    <message>
        <source>Mirror %1</source>
        <translation>%1 をミラー</translation>
    </message>
    <message>
        <source>The side that is copied onto the other; +x is a head&apos;s own left. both swaps them.</source>
        <translation>反対側へコピーする側です。+x は頭自身から見た左です。both は左右を入れ替えます。</translation>
    </message>
    <message>
        <source>Mirrors a map&apos;s paint.</source>
        <translation>マップのペイントをミラーします。</translation>
    </message>
    <message>
        <source>Mirrors the shapes that a sculpt layer gives the guides.</source>
        <translation>スカルプトレイヤーがガイドに与える形をミラーします。</translation>
    </message>
    <message>
        <source>Swaps a groom&apos;s left and right: its fields, maps, partings, flow, ties and layers.</source>
        <translation>グルームの左右を入れ替えます。フィールド、マップ、分け目、毛流れ、結び、レイヤーが対象です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no tie &quot;%2&quot;. %3</source>
        <translation>「%1」に結び「%2」はありません。%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; shows the strands of a file, which cannot be tied. Set sourceAsGuides to grow hair from them.</source>
        <translation>「%1」はファイルのストランドを表示しており、結ぶことはできません。そこからヘアを生やすには sourceAsGuides を設定してください。</translation>
    </message>
    <message>
        <source>at most %L1 points, all near the head</source>
        <translation>最大 %L1 個の、すべて頭の近くにある点</translation>
    </message>
    <message>
        <source>Where the hair is tied, and then any path that it runs along, in world space. With none, Coif chooses the place or the rows.</source>
        <translation>髪を結ぶ位置と、それに続く髪がたどるパスです（ワールド空間）。指定しない場合は、Coif が位置や列を選びます。</translation>
    </message>
    <message>
        <source>The tie&apos;s name. It may be left out if the groom has only one.</source>
        <translation>結びの名前です。グルームに 1 つしかなければ省略できます。</translation>
    </message>
    <message>
        <source>Gathers a section of the hair as a tail, a bun, a braid, a twist, a loc or cornrows. It raises segments to what the style needs.</source>
        <translation>髪のセクションを、テール、お団子、三つ編み、ツイスト、ロックス、コーンロウにまとめます。segments をスタイルに必要な数まで引き上げます。</translation>
    </message>
    <message>
        <source>Unique in the groom. Left out: Tie, Tie 2...</source>
        <translation>グルーム内で一意です。省略時: Tie、Tie 2...</translation>
    </message>
    <message>
        <source>Moves or changes a tie.</source>
        <translation>結びを移動または変更します。</translation>
    </message>
    <message>
        <source>Removes a tie, and lets its hair down.</source>
        <translation>結びを削除し、その髪を下ろします。</translation>
    </message>
    <message>
        <source>The mesh of hair in %1 does not lie on the skin. If it was made for this mesh, check importScale and importZUp.</source>
        <translation>%1 のヘアのメッシュが皮膚に載っていません。このメッシュ用に作られたものなら、importScale と importZUp を確認してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no marks. A fur preset makes them on an animal that stands on four legs, or has a skeleton.</source>
        <translation>「%1」にはマークがありません。四本脚で立つ動物かスケルトンのある動物にファーのプリセットを適用すると作られます。</translation>
    </message>
    <message>
        <source>Move a body mark</source>
        <translation>ボディマークを移動</translation>
    </message>
    <message>
        <source>Lists the marks by which a coat lies on its animal, and moves any. The flow and the maps of the groom and its linked grooms follow, except where they were painted over.</source>
        <translation>被毛を動物に沿わせるマークを一覧し、移動します。グルームとリンクされたグルームの毛流れとマップは、上からペイントした所を除いて追従します。</translation>
    </message>
    <message>
        <source>The marks to move.</source>
        <translation>移動するマーク。</translation>
    </message>
    <message>
        <source>As the reply has it, such as nose or limb1Paw.</source>
        <translation>nose や limb1Paw など、応答にある名前。</translation>
    </message>
    <message>
        <source>In the middle of that part of the body, in world space.</source>
        <translation>その部位の中心（ワールド空間）。</translation>
    </message>
    <message>
        <source>Moves the same mark of the opposite limb too.</source>
        <translation>反対側の脚の同じマークも移動します。</translation>
    </message>
    <message>
        <source>The mesh has no skeleton for the clips of %1 to move.</source>
        <translation>メッシュには %1 のクリップで動かすスケルトンがありません。</translation>
    </message>
    <message>
        <source>%1 has no clip.</source>
        <translation>%1 にクリップがありません。</translation>
    </message>
    <message>
        <source>%1 is for another skeleton: it has %2 of the mesh&apos;s %3 bones.</source>
        <translation>%1 は別のスケルトン用です。メッシュのボーン %3 本のうち %2 本しかありません。</translation>
    </message>
    <message>
        <source>the topology of &quot;%1&quot; changes at frame %2, so hair cannot stay on it.</source>
        <translation>「%1」のトポロジーがフレーム %2 で変わるため、毛を保持できません。</translation>
    </message>
    <message>
        <source>frame %1 has a point that is not finite.</source>
        <translation>フレーム %1 に有限でない点があります。</translation>
    </message>
    <message>
        <source>Its faces cannot be subdivided. Set subdivision to 0.</source>
        <translation>面を細分割できません。subdivision を 0 にしてください。</translation>
    </message>
    <message>
        <source>7 marks for the spine, and 3 for each of at most 16 limbs</source>
        <translation>背骨に 7 個、最大 16 本の脚にそれぞれ 3 個のマーク</translation>
    </message>
    <message>
        <source>The atlas is too small for so many parts. Raise atlasSize.</source>
        <translation>パーツの数に対してアトラスが小さすぎます。atlasSize を大きくしてください。</translation>
    </message>
</context>
<context>
    <name>coif::TieList</name>
    <message>
        <source>Remove the tie, and let its hair down</source>
        <translation>結びを削除して髪を下ろす</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>結び</translation>
    </message>
    <message>
        <source>Add tie</source>
        <translation>結びを追加</translation>
    </message>
    <message>
        <source>New Section</source>
        <translation>新規セクション</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>セクション</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>To tie the strands of a file, tick Use as guides.</source>
        <translation>ファイルのストランドを結ぶには、「ガイドとして使用」をオンにします。</translation>
    </message>
    <message>
        <source>A groom can have %1 ties.</source>
        <translation>グルームは %1 個まで結びを持てます。</translation>
    </message>
</context>
<context>
    <name>coif::TimeRuler</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Drag to scrub  ·  Drag a mark to move its keys  ·  Right-click a mark to delete them</source>
        <translation>ドラッグでスクラブ  ·  マークのドラッグでキーを移動  ·  マークの右クリックで削除</translation>
    </message>
    <message>
        <source>%1 at %L2 s
Drag to move. Right-click to delete.</source>
        <translation>%1（%L2 秒）
ドラッグで移動、右クリックで削除します。</translation>
    </message>
    <message>
        <source>Drag to scrub. The diamond beside a setting gives it a key.</source>
        <translation>ドラッグでスクラブします。設定の横のひし形でキーを設定できます。</translation>
    </message>
    <message>
        <source>Delete Key: %1</source>
        <translation>キーを削除: %1</translation>
    </message>
    <message>
        <source>Delete All These Keys</source>
        <translation>これらのキーをすべて削除</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Rest pose, while you groom. Play or scrub to leave it.</source>
        <translation>グルーミング中はレストポーズです。再生かスクラブで解除されます。</translation>
    </message>
</context>
<context>
    <name>coif::TimelineBar</name>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Where the playhead is, in seconds.</source>
        <translation>再生ヘッドの位置（秒）です。</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Where the timeline ends, in seconds. Enter 0 to end with the longest clip or the last key.</source>
        <translation>タイムラインの終了位置（秒）です。0 を入力すると、最も長いクリップの終端か最後のキーで終了します。</translation>
    </message>
</context>
<context>
    <name>coif::ToolActions</name>
    <message>
        <source>&amp;Brush</source>
        <translation>ブラシ(&amp;B)</translation>
    </message>
    <message>
        <source>Guide Editing</source>
        <translation>ガイド編集</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>ビュー(&amp;V)</translation>
    </message>
    <message>
        <source>Look around, with nothing drawn over the hair.</source>
        <translation>ヘアの上に何も重ねずに、視点を動かして確認します。</translation>
    </message>
    <message>
        <source>M&amp;ove</source>
        <translation>移動(&amp;O)</translation>
    </message>
    <message>
        <source>Move and turn the selected entity, and see its hair swing.</source>
        <translation>選択中のエンティティを移動、回転して、ヘアの揺れを確認します。</translation>
    </message>
    <message>
        <source>Gra&amp;b</source>
        <translation>グラブ(&amp;B)</translation>
    </message>
    <message>
        <source>Tug the live hair. It swings back when you let go.</source>
        <translation>シミュレーション中のヘアを引っ張ります。離すと揺れながら戻ります。</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>ペイント(&amp;P)</translation>
    </message>
    <message>
        <source>Paint where hair grows, or how long, curly or dark it is.</source>
        <translation>毛が生える場所や、長さ、カール、色の濃さをペイントします。</translation>
    </message>
    <message>
        <source>&amp;Comb</source>
        <translation>コーム(&amp;C)</translation>
    </message>
    <message>
        <source>Comb, cut and shape the hair.</source>
        <translation>ヘアをとかし、カットし、形を整えます。</translation>
    </message>
    <message>
        <source>P&amp;art</source>
        <translation>分け目(&amp;A)</translation>
    </message>
    <message>
        <source>Draw a line that the hair falls away from.</source>
        <translation>ヘアが両側に分かれる線を描きます。</translation>
    </message>
    <message>
        <source>Flo&amp;w</source>
        <translation>毛流れ(&amp;W)</translation>
    </message>
    <message>
        <source>Draw the way that hair lies on the skin, and place whorls.</source>
        <translation>地肌の上でヘアが流れる向きを描き、つむじを配置します。</translation>
    </message>
    <message>
        <source>Gui&amp;des</source>
        <translation>ガイド(&amp;D)</translation>
    </message>
    <message>
        <source>Select, drag, draw and cut single clumps.</source>
        <translation>毛束を個別に選択、ドラッグ、描画、カットします。</translation>
    </message>
    <message>
        <source>&amp;Tie</source>
        <translation>結ぶ(&amp;T)</translation>
    </message>
    <message>
        <source>Gather the hair into tails, buns, braids and cornrows.</source>
        <translation>ヘアをテール、お団子、三つ編み、コーンロウにまとめます。</translation>
    </message>
    <message>
        <source>Lasso Fill</source>
        <translation>投げ縄塗り</translation>
    </message>
    <message>
        <source>Paints all the skin inside a loop.</source>
        <translation>囲んだ範囲の肌をすべてペイントします。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>グラデーション</translation>
    </message>
    <message>
        <source>Paints the whole mesh, and fades out along a line.</source>
        <translation>メッシュ全体をペイントし、線に沿ってフェードアウトします。</translation>
    </message>
    <message>
        <source>Root Line</source>
        <translation>根元ライン</translation>
    </message>
    <message>
        <source>Places roots along a line, as lashes are. The first line replaces the density map.</source>
        <translation>まつげのように、線に沿って根元を配置します。最初の線は密度マップを置き換えます。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>By click or lasso. Every brush keeps to the selected guides.</source>
        <translation>クリックまたは投げ縄で選択します。どのブラシも選択中のガイドだけに作用します。</translation>
    </message>
    <message>
        <source>Select Brush</source>
        <translation>選択ブラシ</translation>
    </message>
    <message>
        <source>Selects the guides that it passes over.</source>
        <translation>なぞったガイドを選択します。</translation>
    </message>
    <message>
        <source>Draw Guide</source>
        <translation>ガイドを描く</translation>
    </message>
    <message>
        <source>Adds one guide, over the hair that is there.</source>
        <translation>今あるヘアの上にガイドを 1 本追加します。</translation>
    </message>
    <message>
        <source>Draw Clump</source>
        <translation>毛束を描く</translation>
    </message>
    <message>
        <source>The hair that is rooted in the ring leaves the rest, and follows your line.</source>
        <translation>リング内に根元があるヘアがほかから離れ、描いた線に沿います。</translation>
    </message>
    <message>
        <source>Cut Along a Line</source>
        <translation>ラインでカット</translation>
    </message>
    <message>
        <source>Ends each strand where it crosses your line.</source>
        <translation>各ストランドを線と交わる位置でカットします。</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>小さく</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>大きく</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>弱く</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>強く</translation>
    </message>
    <message>
        <source>Previous Brush</source>
        <translation>前のブラシ</translation>
    </message>
    <message>
        <source>Next Brush</source>
        <translation>次のブラシ</translation>
    </message>
    <message>
        <source>&amp;Mirror Across X</source>
        <translation>X ミラー(&amp;M)</translation>
    </message>
    <message>
        <source>Repeats each stroke on the mesh&apos;s other side.</source>
        <translation>各ストロークをメッシュの反対側にも適用します。</translation>
    </message>
    <message>
        <source>Pen P&amp;ressure</source>
        <translation>筆圧(&amp;R)</translation>
    </message>
    <message>
        <source>Pressing harder makes the brush stronger.</source>
        <translation>強く押すほどブラシの効果が強くなります。</translation>
    </message>
    <message>
        <source>&amp;Spherical Brush</source>
        <translation>球状ブラシ(&amp;S)</translation>
    </message>
    <message>
        <source>Reaches only the hair near the surface under the pointer, and not all the hair behind the ring.</source>
        <translation>リングの奥のヘアすべてではなく、ポインターの下の表面に近いヘアだけに作用します。</translation>
    </message>
    <message>
        <source>Reach Through the Mesh</source>
        <translation>メッシュを貫通</translation>
    </message>
    <message>
        <source>Also paints, selects or cuts on the far side.</source>
        <translation>裏側もペイント、選択、カットします。</translation>
    </message>
    <message>
        <source>Show &amp;Guides</source>
        <translation>ガイドを表示(&amp;G)</translation>
    </message>
    <message>
        <source>Draws the curves that the brushes move and the strands follow.</source>
        <translation>ブラシで動かすカーブを表示します。ストランドはこれに追従します。</translation>
    </message>
    <message>
        <source>Show, Dim or Hide the &amp;Hair</source>
        <translation>ヘアの表示／淡色／非表示(&amp;H)</translation>
    </message>
    <message>
        <source>Only while you work in this mode.</source>
        <translation>このモードで作業している間だけ有効です。</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
</context>
<context>
    <name>coif::ToolHint</name>
    <message>
        <source>Escape takes it back</source>
        <translation>Esc で取り消し</translation>
    </message>
    <message>
        <source>There is nothing to move. Add a mesh, or drop one on the window.</source>
        <translation>移動できるものがありません。メッシュを追加するか、ウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>No hair is simulated. Turn on Simulate in a groom&apos;s Motion settings.</source>
        <translation>シミュレーション対象のヘアがありません。グルームの「モーション」設定で「シミュレーション」をオンにしてください。</translation>
    </message>
    <message>
        <source>There is no groom to work on. Select one, or choose Add › Groom to Paint.</source>
        <translation>作業するグルームがありません。グルームを選択するか、「追加 › ペイント用グルーム」を選んでください。</translation>
    </message>
    <message>
        <source>Strands from a file take combing, dye and named maps. Use them as guides for other maps and partings.</source>
        <translation>ファイルのストランドにはコーム、染色、名前付きマップが使えます。他のマップや分け目を使うには、「ガイドとして使用」をオンにしてください。</translation>
    </message>
    <message>
        <source>Strands from a file cannot be tied. Use them as guides first.</source>
        <translation>ファイルのストランドは結べません。先にガイドとして使用してください。</translation>
    </message>
    <message>
        <source>These strands have no mesh to paint on.</source>
        <translation>このストランドにはペイントできるメッシュがありません。</translation>
    </message>
    <message>
        <source>Drag an arrow or the dot to move, a ring to turn</source>
        <translation>矢印か点をドラッグで移動、リングで回転</translation>
    </message>
    <message>
        <source>Ctrl snaps</source>
        <translation>Ctrl でスナップ</translation>
    </message>
    <message>
        <source>%1 sets a key</source>
        <translation>%1 でキーを設定</translation>
    </message>
    <message>
        <source>Drag the hair to tug it</source>
        <translation>ドラッグでヘアを引っ張る</translation>
    </message>
    <message>
        <source>Drag along the scalp to part the hair</source>
        <translation>頭皮に沿ってドラッグして分け目を描く</translation>
    </message>
    <message>
        <source>Shift draws straight</source>
        <translation>Shift で直線</translation>
    </message>
    <message>
        <source>Ctrl-click removes</source>
        <translation>Ctrl+クリックで削除</translation>
    </message>
    <message>
        <source>Drag a dot to the middle of its part of the body, or along the skin to draw the flow</source>
        <translation>点を体の各部位の中心へドラッグ、または肌に沿ってドラッグして毛流れを描画</translation>
    </message>
    <message>
        <source>Drag along the skin to draw the flow, or drag a whorl</source>
        <translation>地肌に沿ってドラッグして毛流れを描く、またはつむじをドラッグ</translation>
    </message>
    <message>
        <source>Shift-click adds a whorl or reverses one</source>
        <translation>Shift+クリックでつむじを追加または反転</translation>
    </message>
    <message>
        <source>Drag around the skin to fill</source>
        <translation>塗りつぶす肌をドラッグで囲む</translation>
    </message>
    <message>
        <source>Ctrl erases</source>
        <translation>Ctrl で消去</translation>
    </message>
    <message>
        <source>Drag from where the paint is full to where it ends</source>
        <translation>ペイントが最も濃い位置から消える位置までドラッグ</translation>
    </message>
    <message>
        <source>Drag along the skin: this groom will grow only on its lines</source>
        <translation>肌に沿ってドラッグ（このグルームはライン上にだけ生えます）</translation>
    </message>
    <message>
        <source>Click a guide, or drag around some</source>
        <translation>ガイドをクリック、またはドラッグで囲む</translation>
    </message>
    <message>
        <source>Shift adds</source>
        <translation>Shift で追加</translation>
    </message>
    <message>
        <source>Ctrl deselects</source>
        <translation>Ctrl で選択解除</translation>
    </message>
    <message>
        <source>Drag over guides to select them</source>
        <translation>ガイドの上をドラッグして選択</translation>
    </message>
    <message>
        <source>Drag from the root to the tip</source>
        <translation>根元から毛先へドラッグ</translation>
    </message>
    <message>
        <source>Drag a line across the hair</source>
        <translation>ヘアを横切る線をドラッグ</translation>
    </message>
    <message>
        <source>Click the head to tie the whole section</source>
        <translation>頭をクリックしてセクション全体を結ぶ</translation>
    </message>
    <message>
        <source>Click the head to tie the hair there</source>
        <translation>頭をクリックしてその位置で結ぶ</translation>
    </message>
    <message>
        <source>Drag to draw a path</source>
        <translation>ドラッグでパスを描く</translation>
    </message>
    <message>
        <source>Drag a dot to move it</source>
        <translation>点をドラッグして移動</translation>
    </message>
    <message>
        <source>Shift smooths</source>
        <translation>Shift でスムーズ</translation>
    </message>
    <message>
        <source>Right-drag sideways sizes it</source>
        <translation>左右の右ドラッグでサイズ変更</translation>
    </message>
    <message>
        <source>%1 and %2 size it</source>
        <translation>%1 と %2 でサイズ変更</translation>
    </message>
    <message>
        <source>Middle-drag orbits</source>
        <translation>中ドラッグで回転</translation>
    </message>
    <message>
        <source>Alt-drag orbits</source>
        <translation>Alt+ドラッグで回転</translation>
    </message>
    <message>
        <source>Shift + middle-drag pans</source>
        <translation>Shift+中ドラッグでパン</translation>
    </message>
    <message>
        <source>Alt + middle-drag pans</source>
        <translation>Alt+中ドラッグでパン</translation>
    </message>
    <message>
        <source>Right-drag pans</source>
        <translation>右ドラッグでパン</translation>
    </message>
    <message>
        <source>Drag orbits</source>
        <translation>ドラッグで回転</translation>
    </message>
    <message>
        <source>Scrolling zooms</source>
        <translation>スクロールでズーム</translation>
    </message>
    <message>
        <source>Ctrl-drag moves the sun</source>
        <translation>Ctrl+ドラッグで太陽を移動</translation>
    </message>
    <message>
        <source>Drag pans</source>
        <translation>ドラッグでパン</translation>
    </message>
    <message>
        <source>Drag zooms</source>
        <translation>ドラッグでズーム</translation>
    </message>
    <message>
        <source>Middle-drag pans</source>
        <translation>中ドラッグでパン</translation>
    </message>
    <message>
        <source>Middle-drag zooms</source>
        <translation>中ドラッグでズーム</translation>
    </message>
    <message>
        <source>Right-drag zooms</source>
        <translation>右ドラッグでズーム</translation>
    </message>
    <message>
        <source>Drag moves the sun</source>
        <translation>ドラッグで太陽を移動</translation>
    </message>
</context>
<context>
    <name>coif::ViewActions</name>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>選択対象をフレーム(&amp;F)</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>すべてをフレーム(&amp;A)</translation>
    </message>
    <message>
        <source>Fr&amp;ont</source>
        <translation>正面(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>側面(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>背面(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Three-Quarter</source>
        <translation>斜め前(&amp;T)</translation>
    </message>
    <message>
        <source>To&amp;p</source>
        <translation>上面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>左側面(&amp;L)</translation>
    </message>
    <message>
        <source>Ortho&amp;graphic</source>
        <translation>平行投影(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Reference Picture</source>
        <translation>参照画像(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Choose Reference Picture…</source>
        <translation>参照画像を選択(&amp;C)…</translation>
    </message>
    <message>
        <source>Reference Picture</source>
        <translation>参照画像</translation>
    </message>
    <message>
        <source>&amp;Fit Reference to the View</source>
        <translation>参照をビューに合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Remove Reference</source>
        <translation>参照を削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>オフ(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Beside the Strands</source>
        <translation>ストランドの横に表示(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Instead of the Strands</source>
        <translation>ストランドの代わりに表示(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Finest Level</source>
        <translation>最も細かい LOD(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Middle Level</source>
        <translation>中間の LOD(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Coarsest Level</source>
        <translation>最も粗い LOD(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Helmet</source>
        <translation>ヘルメット(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>ワイヤーフレーム(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <translation>表示モード(&amp;D)</translation>
    </message>
    <message>
        <source>Hair &amp;Cards</source>
        <translation>ヘアカード(&amp;C)</translation>
    </message>
    <message>
        <source>Strand Rasteris&amp;er</source>
        <translation>ストランドのラスタライザー(&amp;E)</translation>
    </message>
    <message>
        <source>Strands are green, clusters amber and cards magenta.</source>
        <translation>ストランドは緑、クラスターは琥珀色、カードはマゼンタで表示されます。</translation>
    </message>
    <message>
        <source>&amp;Lamps</source>
        <translation>ライト(&amp;L)</translation>
    </message>
</context>
<context>
    <name>coif::ViewportBar</name>
    <message>
        <source>%1, seen from above with you at the bottom</source>
        <translation>%1（真上から見た図で、下が手前です）</translation>
    </message>
    <message>
        <source>Show hair cards beside the strands</source>
        <translation>ヘアカードをストランドの横に表示</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>表示モード</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation>風向き</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>The sun&apos;s height</source>
        <translation>太陽の高度</translation>
    </message>
    <message>
        <source>Ctrl-drag in the viewport also moves the sun.</source>
        <translation>ビューポートで Ctrl+ドラッグしても太陽を動かせます。</translation>
    </message>
    <message>
        <source>Sun direction</source>
        <translation>太陽の方向</translation>
    </message>
</context>
<context>
    <name>coif::WipeView</name>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
</context>
<context>
    <name>coif::Workspace</name>
    <message>
        <source>Growing</source>
        <translation>生成中</translation>
    </message>
    <message>
        <source>Growth was cancelled, so the view does not show your last edit. Undo it, or edit again to regrow.</source>
        <translation>生成がキャンセルされたため、直前の編集は表示に反映されていません。元に戻すか、もう一度編集して再生成してください。</translation>
    </message>
</context>
</TS>
